from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass
class Reply:
    """A model's answer. A wire format fills it in as the stream arrives."""

    text: str = ""
    reasoning: str = ""
    finish: str | None = None
    """"stop", "length", or the provider's own word. None until the stream says."""
    input_tokens: int = 0
    output_tokens: int = 0
