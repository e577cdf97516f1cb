from __future__ import annotations

from dataclasses import dataclass, field

from .canvas import Canvas
from .data import Packets


@dataclass(frozen=True)
class Source:
    """All that decides what a piece looks like."""

    code: str
    domain: str
    seed: int = 0
    canvas: Canvas = field(default_factory=Canvas)

    def bound(self, packets: Packets) -> Source:
        """With the values of its data, or with none."""
        parts = self.code, self.domain, self.seed, self.canvas
        return Bound(*parts, dict(packets)) if packets else Source(*parts)

    @property
    def packets(self) -> Packets:
        return self.values if isinstance(self, Bound) else {}


@dataclass(frozen=True)
class Bound(Source):
    """A source on its way to the stage. A version holds only the plain kind, so rows are never stored."""

    values: Packets = field(default_factory=dict, compare=False, repr=False)
