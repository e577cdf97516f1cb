from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace

from liminal_nb import models
from liminal_nb.core import ModelError, emit
from liminal_nb.models import Message, Reply

from ._tools import Tool, registry

_TEMPERATURE = 0.7
_MOST_TOOL_ROUNDS = 20


@dataclass
class Thread:
    model: str | None = None
    messages: list[Message] = field(default_factory=list)


# A context variable that a cell sets can be gone by the next cell, so the root is not one.
_root = Thread()
_current: ContextVar[Thread] = ContextVar("thread", default=_root)


@contextmanager
def _inside(scope: Thread) -> Iterator[Thread]:
    token = _current.set(scope)
    try:
        yield scope
    finally:
        _current.reset(token)


def thread(*, model: str | None = None) -> AbstractContextManager[Thread]:
    """A block with a conversation of its own, which starts empty."""
    return _inside(Thread(model or _current.get().model))


def branch() -> AbstractContextManager[Thread]:
    """A block with a copy of the conversation so far. Nothing is written back."""
    return _inside(replace(_current.get(), messages=messages()))


def messages() -> list[Message]:
    return list(_current.get().messages)


def system(text: str) -> None:
    _current.get().messages.append(Message("system", text))


def user(text: str) -> None:
    _current.get().messages.append(Message("user", text))


def assistant(*, tools: Iterable[Callable[..., object] | str] = ()) -> str:
    """Has the model answer, adds the answer to the conversation and returns its text.

    It may call `tools` first: typed functions, or the names of tools that plugins add.
    """
    offered = [registry[each] if isinstance(each, str) else Tool(each) for each in tools]
    by_name = {tool.name: tool for tool in offered}
    for _ in range(_MOST_TOOL_ROUNDS):
        answer = reply(offered)
        if not answer.calls:
            return answer.text
        for call in answer.calls:
            emit("tool-call", f"Calling {call.name}")
            tool = by_name.get(call.name)
            result = tool.call(call.arguments) if tool else f"There is no tool called {call.name}."
            _current.get().messages.append(Message("tool", result, (call,)))
    raise ModelError(
        f"The model was still calling tools after {_MOST_TOOL_ROUNDS} rounds. Ask for less."
    )


def reply(tools: Iterable[Tool] = ()) -> Reply:
    """One answer, with the model's reasoning, tool calls, finish reason and token counts."""
    scope = _current.get()
    model = models.resolve(scope.model)
    if model is None:
        raise ModelError(
            "A conversation needs a model. Pick one: %liminal model ollama:qwen2.5-coder"
        )

    def on_progress(so_far: Reply) -> None:
        emit("model-text", so_far.text or so_far.reasoning, passing=True)

    emit("model-call", f"{model} is writing", model=str(model))
    described = [tool.description for tool in tools]
    answer = models.complete(model, scope.messages, _TEMPERATURE, described, on_progress)
    emit("model-reply", input_tokens=answer.input_tokens, output_tokens=answer.output_tokens)
    scope.messages.append(Message("assistant", answer.text, tuple(answer.calls)))
    return answer
