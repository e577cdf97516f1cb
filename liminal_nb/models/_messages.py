from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal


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


@dataclass(frozen=True)
class Prompt:
    model: str
    messages: Sequence[Message]
    temperature: float | None
    tools: Sequence[dict[str, Any]]
    """Each has a name, a description and the JSON schema of its parameters."""


@dataclass
class Reply:
    """A model's answer. A wire format fills it in as the stream arrives."""

    text: str = ""
    reasoning: str = ""
    finish: str | None = None
    """"stop", "length", or the provider's own word. None until the stream says."""
    calls: list[ToolCall] = field(default_factory=list)
    input_tokens: int = 0
    output_tokens: int = 0
