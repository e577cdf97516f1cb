"""Having the model answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, overload

from liminal_nb import models
from liminal_nb.core import Call, GuardrailError, InputError, ModelError, ToolUse, emit, guard
from liminal_nb.models import Ask, Message, Reply

from ._saying import append
from ._scope import current
from ._shape import Shape
from ._tools import Tool, as_tool

Value = TypeVar("Value")
Tools = Iterable[Callable[..., object] | Tool | str]

_MOST_TOOL_ROUNDS = 20


@overload
def assistant(schema: None = None, *, tools: Tools = (), tries: int = ...) -> str: ...
@overload
def assistant(schema: type[Value], *, tools: Tools = (), tries: int = ...) -> Value: ...
@overload
def assistant(schema: object, *, tools: Tools = (), tries: int = ...) -> Any: ...


def assistant(schema: Any = None, *, tools: Tools = (), tries: int = 3) -> Any:
    """Has the model answer, and adds the answer to the conversation. A failure adds no answer.

    It gives text, or a value of the type `schema`, asked for up to `tries` times. The model may
    call `tools` first: typed functions, or the names of tools that plugins add.
    """
    shape = None if schema is None else Shape(schema)
    offered = list(map(as_tool, tools))
    corrections: list[Message] = []
    for _ in range(_MOST_TOOL_ROUNDS):
        answer = ask(offered, shape, corrections)
        if answer.calls:
            append(answer.message, *_results(answer, offered))
            corrections.clear()
            continue
        if not answer.text.strip():
            raise ModelError(
                f"{answer.model} reasoned but gave no answer. Try again, or ask for less."
            )
        try:
            value = shape.read(answer.text) if shape else answer.text
        except ValueError as error:
            emit("reply-invalid", problem=str(error))
            corrections += [
                answer.message,
                Message("user", f"That did not fit ({error}). Answer again."),
            ]
            if len(corrections) >= 2 * tries:
                raise ModelError(
                    f"{answer.model} gave no valid reply in {tries} tries ({error}). "
                    "Use a simpler schema or a stronger model."
                ) from None
        else:
            if not shape and answer.finish == "length":
                raise ModelError(
                    f"{answer.model} ran out of room. Ask for less, or take the part with reply()."
                )
            append(answer.message)
            return value
    raise ModelError(
        f"The model was still calling tools after {_MOST_TOOL_ROUNDS} rounds. Ask for less."
    )


def reply(*, longest: int | None = None, tools: Tools = ()) -> Reply:
    """One answer as it came, with its reasoning and token counts. It is cut off after `longest` characters.

    If it calls `tools`, their results join the conversation too, for the next answer.
    """
    offered = list(map(as_tool, tools))
    answer = ask(offered, longest=longest)
    append(answer.message, *_results(answer, offered))
    return answer


def ping(model: models.Model) -> None:
    """Raises ModelError unless this very model answers."""
    models.complete([model], Ask([Message("user", "Say OK.")]), lambda _: None)


def ask(
    tools: Sequence[Tool] = (),
    shape: Shape | None = None,
    aside: Sequence[Message] = (),
    on_text: Callable[[str], None] | None = None,
    longest: int | None = None,
) -> Reply:
    """One call. `aside` follows the conversation, and does not join it."""
    scope = current()
    if not (cast := models.cast(scope.role, scope.model)):
        raise ModelError(
            "A conversation needs a model. Pick one: %liminal model ollama:qwen2.5-coder"
        )
    said = list(scope.messages)
    if not (asked := [index for index, each in enumerate(said) if each.role == "user"]):
        raise InputError("There is nothing to answer. Say something with user() first.")
    if shape:
        # In words too, as many servers take a schema and ignore it.
        last = said[asked[-1]]
        said[asked[-1]] = replace(last, content=f"{last.content}\n\n{shape.instruction}")

    def on_progress(so_far: Reply) -> None:
        emit("model-text", so_far.text or so_far.reasoning, passing=True)
        if on_text:
            on_text(so_far.text)

    temperature = models.ROLES[scope.role] if scope.temperature is None else scope.temperature
    # A server that holds the model to a schema would keep it from calling tools.
    schema = shape.schema if shape and not tools else None
    guard("call", call := Call(str(cast[0]), [*said, *aside]))
    wanted = Ask(call.messages, temperature, [tool.description for tool in tools], schema, longest)
    answer = models.complete(cast, wanted, on_progress, can_start_over=on_text is None)
    guard("answer", Call(answer.model, call.messages, answer.input_tokens + answer.output_tokens))
    return answer


def _results(answer: Reply, offered: Sequence[Tool]) -> list[Message]:
    by_name, results = {tool.name: tool for tool in offered}, []
    for call in answer.calls:
        emit("tool-call", f"Calling {call.name}")
        tool = by_name.get(call.name)
        try:
            if tool:
                guard("tool", ToolUse(tool, list(current().messages)))
            result = tool.call(call.arguments) if tool else f"There is no tool called {call.name}."
        except GuardrailError as refusal:
            result = str(refusal)
        results.append(Message("tool", result, (call,), source=tool.source if tool else None))
    return results
