from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from liminal_nb.core import Still as Picture

Json = dict[str, Any]

__all__ = ["Ask", "Json", "Message", "Picture", "Reply", "ToolCall"]


@dataclass
class ToolCall:
    id: str = ""
    name: str = ""
    arguments: str = ""
    """JSON, as the model wrote it."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    calls: tuple[ToolCall, ...] = ()
    """The calls that an assistant makes, or the one that a tool answers."""
    images: tuple[Picture, ...] = ()
    model: str | None = None
    """Who wrote it, if a model did."""
    echo: tuple[Json, ...] = field(default=(), repr=False)
    """Reasoning and signatures that this model, and no other, wants to be sent back."""
    source: str | None = None
    """Where it came from, if it is data that the user did not write."""


@dataclass(frozen=True)
class Ask:
    """What is wanted of a model, whichever one answers."""

    messages: Sequence[Message]
    temperature: float | None = None
    tools: Sequence[Json] = ()
    """Each has a name, a description and the JSON schema of its parameters."""
    schema: Json | None = None
    longest: int | None = None
    """The characters of answer after which it is cut off."""


@dataclass
class Reply:
    """A model's answer. A wire format fills it in as the stream arrives."""

    model: str = ""
    text: str = ""
    reasoning: str = ""
    finish: str | None = None
    """One of "stop", "length" and "tool_calls", or the provider's word for anything else."""
    calls: list[ToolCall] = field(default_factory=list)
    input_tokens: int = 0
    output_tokens: int = 0
    echo: list[Json] = field(default_factory=list, repr=False)

    @property
    def message(self) -> Message:
        return Message("assistant", self.text, tuple(self.calls), (), self.model, tuple(self.echo))
