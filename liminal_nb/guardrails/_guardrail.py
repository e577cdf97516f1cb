from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from liminal_nb.core import Finding, Moment
from liminal_nb.critics import Evidence

Options = Mapping[str, float]
Check = Callable[[Any, Options], Iterable[Finding]]


@dataclass(frozen=True, eq=False)
class Guardrail:
    """A rule with a check. A finding that is an error fails the piece, or stops the call."""

    name: str
    check: Callable[[Evidence], Iterable[Finding]] | None = None
    """Its check on every piece."""
    sentence: str = ""
    id: str = ""
    on: Mapping[Moment, Check] = field(default_factory=dict)
    """Checks for any moment, which are also given its options."""
    options: Options = field(default_factory=dict)
    essential: bool = False
    """It cannot be turned off."""

    @property
    def label(self) -> str:
        return self.id or self.name


def strictly(evidence: Evidence) -> Literal["error", "warning"]:
    """What rules out a generated piece is only a warning on the user's own code."""
    return "error" if evidence.generated else "warning"
