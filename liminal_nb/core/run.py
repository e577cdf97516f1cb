from dataclasses import dataclass
from typing import Literal

from .critique import Critique, Finding
from .events import Event
from .verdict import Verdict

Outcome = Literal["passed", "best", "unchecked", "cut-short", "interrupted", "failed"]


@dataclass(frozen=True)
class Attempt:
    """One candidate, and how it fared."""

    code: str
    critique: Critique | None
    """None where there was no browser to run it in."""
    note: str = ""
    """What its author says it is."""
    stand_in: str | None = None
    """The fallback that wrote it, where the run's own model failed."""
    verdict: Verdict | None = None
    passed: bool = False

    @property
    def usable(self) -> bool:
        return self.critique is None or self.critique.works

    @property
    def score(self) -> float:
        return self.critique.score if self.critique else 0.0


@dataclass(frozen=True, repr=False)
class Run:
    """How a piece was made."""

    id: str
    brief: str
    model: str | None
    """None means that the keyless composer made it."""
    outcome: Outcome
    attempts: tuple[Attempt, ...]
    seconds: float
    events: tuple[Event, ...] = ()
    problem: str = ""
    """Why it stopped early, if it did."""
    findings: tuple[Finding, ...] = ()
    """What the guardrails made of the run itself."""

    @property
    def best(self) -> Attempt | None:
        usable = (attempt for attempt in self.attempts if attempt.usable)
        return max(usable, key=lambda attempt: (attempt.passed, attempt.score), default=None)

    @property
    def calls(self) -> int:
        return sum(event.kind == "model-call" for event in self.events)

    @property
    def tokens(self) -> int:
        replies = (event for event in self.events if event.kind == "model-reply")
        return sum(event.data["input_tokens"] + event.data["output_tokens"] for event in replies)

    @property
    def retrieval(self) -> str | None:
        """How its techniques were found: by "meaning and words", or by "words" alone."""
        return next((each.data["method"] for each in self.events if each.kind == "retrieval"), None)

    @property
    def replays(self) -> bool:
        return self.outcome in ("passed", "best", "unchecked")

    def __repr__(self) -> str:
        author = self.model or "the composer"
        return f"<Run by {author}: {self.outcome}, attempts: {len(self.attempts)}>"
