from dataclasses import dataclass
from typing import Literal

from .critique import Critique, Finding
from .events import Event
from .host import Displayable
from .verdict import Verdict

Outcome = Literal["passed", "best", "unchecked", "cut-short", "interrupted", "failed"]

MILESTONES = ("runs", "shows something", "on brief", "passes the gate")
"""In the order that a candidate reaches them."""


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
    reached: int = 0
    """How many of the milestones."""
    round: int = 1
    model: str | None = None
    persona: str | None = None
    parents: tuple[int, ...] = ()
    """The positions in the run of the attempt that it reworks, and then of those it drew on."""
    votes: int = 0
    """In its own round."""

    @property
    def usable(self) -> bool:
        return self.critique is None or self.critique.works

    @property
    def score(self) -> float:
        return self.critique.score if self.critique else 0.0


@dataclass(frozen=True)
class Recovery:
    """What was changed when a run stopped getting anywhere."""

    round: int
    causes: tuple[str, ...]
    change: Literal["temperature", "framing", "technique", "model"]

    def __str__(self) -> str:
        return f"After round {self.round}, the {self.change} was changed, for {' and '.join(self.causes)}."


@dataclass(frozen=True, repr=False)
class Run(Displayable):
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
    mode: str = "single"
    strategy: str | None = None
    commitments: tuple[str, ...] = ()
    recoveries: tuple[Recovery, ...] = ()
    kept: int | None = None
    """The position of the attempt that won, if the run got as far as choosing one."""

    @property
    def best(self) -> Attempt | None:
        if self.kept is not None:
            return self.attempts[self.kept]
        usable = (attempt for attempt in self.attempts if attempt.usable)
        return max(usable, key=lambda attempt: attempt.score, default=None)

    @property
    def milestones(self) -> tuple[str, ...]:
        """Those that the piece reached."""
        return MILESTONES[: self.best.reached if self.best else 0]

    @property
    def cost(self) -> str:
        calls = f"{self.calls} call{'s' * (self.calls != 1)}, {self.tokens:,} tokens, "
        return f"{calls * bool(self.model)}{self.seconds:.1f} s"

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
