"""Where a run stands."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from liminal_nb.brain import Persona
from liminal_nb.core import MILESTONES, Attempt, Brief, Critique, Finding, Recovery, emit
from liminal_nb.critics import Commitment
from liminal_nb.guardrails import Review
from liminal_nb.models import listed
from liminal_nb.store import Pattern


@dataclass(frozen=True)
class Task:
    """One candidate to be made."""

    model: str | None
    random: Random
    parents: tuple[Candidate, ...] = ()
    """The one to rework, and then those to draw on."""
    persona: Persona | None = None


@dataclass(frozen=True)
class Proposal:
    code: str
    note: str = ""
    flaw: Finding | None = None
    """Why it cannot be accepted, however it runs."""
    stand_in: str | None = None
    reasoning: str = ""
    recalled: tuple[Pattern, ...] = ()
    given: tuple[str, ...] = ()
    """The examples that its author was shown."""


@dataclass(eq=False)
class Candidate:
    """An attempt, with what the run needs of it and the store does not keep."""

    task: Task
    proposal: Proposal
    attempt: Attempt
    review: Review | None = None
    verified: bool = False

    @property
    def critique(self) -> Critique:
        assert self.attempt.critique
        return self.attempt.critique

    @property
    def fault(self) -> Finding | None:
        return next(iter(self.attempt.critique.errors), None) if self.attempt.critique else None

    @property
    def standing(self) -> tuple[int, float]:
        return self.attempt.reached, self.attempt.score

    @cached_property
    def likeness(self) -> NDArray[np.float32] | None:
        """Its picture, very small, or else its levels. Two that are close here are hard to tell apart."""
        if not (self.review and self.attempt.usable):
            return None
        evidence = self.review.evidence
        if not evidence.shows:
            return np.concatenate(
                [evidence.levels, 100 * evidence.notes / (evidence.notes.sum() or 1)]
            )
        return np.asarray(
            Image.fromarray(evidence.frame).resize((48, 48), Image.Resampling.BOX), np.float32
        )


@dataclass
class State:
    brief: Brief
    """The mission."""
    gate: float
    rounds: int
    random: Random
    models: list[str]
    """The one at work, and then those that could take over. None of them is the composer."""
    patterns: list[Pattern]
    commitments: list[Commitment] = field(default_factory=list)
    round: int = 0
    candidates: list[Candidate] = field(default_factory=list)
    best: Candidate | None = None
    drift: float = 0
    causes: list[str] = field(default_factory=list)
    recoveries: list[Recovery] = field(default_factory=list)
    temperature: float | None = None
    started: float = field(default_factory=time.monotonic)

    @property
    def uptime(self) -> float:
        return round(time.monotonic() - self.started, 3)

    def beat(self) -> None:
        """Says that a round has begun, and which milestone it works toward."""
        reached = min(self.best.attempt.reached if self.best else 0, len(MILESTONES) - 1)
        emit(
            "heartbeat",
            round=self.round,
            uptime=self.uptime,
            drift=self.drift,
            contract=MILESTONES[reached],
        )

    @property
    def model(self) -> str | None:
        return next(iter(self.models), None)

    @property
    def is_tiny(self) -> bool:
        return any(each.tier == "tiny" for each in listed(self.model or "none"))

    @property
    def latest(self) -> list[Candidate]:
        """Those of the last round that made any."""
        last = self.candidates[-1].attempt.round if self.candidates else 0
        return [each for each in self.candidates if each.attempt.round == last]

    @property
    def recovering(self) -> bool:
        return bool(self.recoveries) and self.recoveries[-1].round == self.round - 1

    def times_changed(self, what: str) -> int:
        return sum(each.change == what for each in self.recoveries)
