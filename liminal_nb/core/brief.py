from dataclasses import dataclass, field

from .canvas import Canvas
from .data import Packets
from .seed import Seed
from .source import Source


@dataclass(frozen=True)
class Brief:
    """What the artist asked for."""

    text: str
    domain: str
    seed: int = 0
    canvas: Canvas = field(default_factory=Canvas)
    revises: Source | None = None
    """The piece to change. `text` then says how."""
    earlier: tuple[str, ...] = ()
    """The briefs that led to `revises`, oldest first."""
    by_hand: tuple[str, ...] = ()
    """The lines of `revises` that the artist wrote into a generated piece."""
    seeds: tuple[Seed, ...] = ()
    """From the compost, for it to draw on."""
    elite: str | None = None
    """A program that evolution found for a brief like this one."""
    packets: Packets = field(default_factory=dict, compare=False, repr=False)

    @property
    def history(self) -> tuple[str, ...]:
        return (*self.earlier, self.text)

    def source(self, code: str) -> Source:
        return Source(code, self.domain, self.seed, self.canvas).bound(self.packets)
