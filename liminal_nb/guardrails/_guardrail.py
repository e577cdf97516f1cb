from collections.abc import Callable, Iterable
from dataclasses import dataclass

from liminal_nb.core import Finding
from liminal_nb.critics import Evidence


@dataclass(frozen=True)
class Guardrail:
    """A check on every piece. A finding that is an error means that the piece does not work."""

    name: str
    check: Callable[[Evidence], Iterable[Finding]]
