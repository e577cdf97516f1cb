import re
from dataclasses import dataclass, field
from typing import Literal

from .host import Displayable

_AMOUNT = re.compile(r"#[0-9a-f]{6}\b|(?<![\w.])\d+(?:\.\d+)?")


@dataclass(frozen=True)
class Finding:
    """One thing that was measured, and what to try."""

    rule: str
    severity: Literal["error", "warning", "advice"]
    """An error means that the piece does not work."""
    message: str
    line: int | None = None
    guardrail: str | None = None
    """The id of the guardrail that raised it. None is a critic's."""

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message

    @property
    def signature(self) -> str:
        """The same for the same fault, wherever and whenever it happens."""
        text = re.sub(r" \(at frame \d+\)", "", self.message)
        return f"{self.rule}: {_AMOUNT.sub('N', text)}"[:200]


@dataclass(frozen=True, repr=False)
class Critique(Displayable):
    """The verdict on a piece, from running it."""

    score: float
    """From 0 to 1. A piece that does not work scores 0."""
    findings: tuple[Finding, ...] = ()
    marks: dict[str, float] = field(default_factory=dict, hash=False)
    """Each critic's mark, from 0 to 1."""
    description: str = ""
    """What it looks and sounds like, for someone who cannot tell."""
    rules: str | None = None
    """A fingerprint of the critics and guardrails that it was made under."""

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def works(self) -> bool:
        return not self.errors

    @property
    def flashes(self) -> bool:
        return any(finding.rule == "flashing" for finding in self.findings)

    @property
    def verdict(self) -> str:
        return f"works, score {self.score:.2f}" if self.works else "does not work"

    def __repr__(self) -> str:
        findings = (f"  {each.severity} [{each.rule}] {each}" for each in self.findings)
        return "\n".join([self.verdict, *findings])
