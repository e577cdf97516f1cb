"""The door from conversations up to the guardrails, so that a direct call meets them too."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

Moment = Literal["piece", "critique", "call", "answer", "tool", "vote", "run", "store"]
"""When a guardrail looks. Its check is given, in that order: the `Evidence`, the `Critique`, a
`Call` before and after it is made, a `ToolUse`, a `Ballot`, the `Run`, or the `Store`."""


@dataclass
class Call:
    model: str
    messages: list[Any]
    """A guardrail may replace these before they are sent."""
    tokens: int = 0


@dataclass(frozen=True)
class ToolUse:
    tool: Any
    messages: list[Any]


@dataclass(frozen=True)
class Ballot:
    options: list[str]
    places: list[int]
    """Where in its own list each voter's pick stood."""
    picks: list[int]


class GuardrailWarning(UserWarning):
    """A guardrail acted on a call outside a run. Inside one, it is among `run.findings`."""


def guard(moment: Moment, subject: object) -> None:
    """Raises GuardrailError if a guardrail forbids what is about to happen."""
    import_module("liminal_nb.guardrails").enforce(moment, subject)
