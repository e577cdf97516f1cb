from dataclasses import dataclass
from typing import Literal

from .host import Displayable


@dataclass(frozen=True)
class Finding:
    """One thing that a critic measured, and what to try."""

    rule: str
    severity: Literal["error", "warning", "advice"]
    """An error means that the piece does not work."""
    message: str
    line: int | None = None

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


@dataclass(frozen=True, repr=False)
class Critique(Displayable):
    """The verdict on a piece, from running it."""

    score: float
    """From 0 to 1. A piece that does not work scores 0."""
    findings: tuple[Finding, ...] = ()

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def works(self) -> bool:
        return not self.errors

    @property
    def verdict(self) -> str:
        return f"works, score {self.score:.2f}" if self.works else "does not work"

    def __repr__(self) -> str:
        findings = (f"  {each.severity} [{each.rule}] {each}" for each in self.findings)
        return "\n".join([self.verdict, *findings])
