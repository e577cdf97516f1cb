from dataclasses import dataclass, field

from .canvas import Canvas


@dataclass(frozen=True)
class Source:
    """All that decides what a piece looks like."""

    code: str
    domain: str
    seed: int = 0
    canvas: Canvas = field(default_factory=Canvas)
