from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace

from liminal_nb import models
from liminal_nb.core import ModelError, emit
from liminal_nb.models import Message, Reply

_TEMPERATURE = 0.7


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


def assistant() -> str:
    """Has the model answer, adds the answer to the conversation and returns its text."""
    return reply().text


def reply() -> Reply:
    """`assistant`, with the model's reasoning, finish reason and token counts too."""
    scope = _current.get()
    model = models.resolve(scope.model)
    if model is None:
        raise ModelError(
            "A conversation needs a model. Pick one: %liminal model ollama:qwen2.5-coder"
        )

    def on_progress(so_far: Reply) -> None:
        emit("model-text", so_far.text or so_far.reasoning, passing=True)

    emit("model-call", f"{model} is writing", model=str(model))
    answer = models.complete(model, scope.messages, _TEMPERATURE, on_progress)
    emit("model-reply", input_tokens=answer.input_tokens, output_tokens=answer.output_tokens)
    scope.messages.append(Message("assistant", answer.text))
    return answer
