"""What a check measures besides its pictures and its sound."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Glimpses:
    """Consecutive frames, very small."""

    frames: list[int]
    pixels: NDArray[np.uint8]
    painted: bool
    """Sketched from a page's elements, and not real pixels."""


@dataclass(frozen=True)
class Lettering:
    """Some text in one of the captured pictures. Lengths are fractions of the picture."""

    text: str
    picture: int
    box: list[float]
    """Left, top, right and bottom of the part that shows."""
    size: float
    shown: float
    """The share of it that is not cut off."""


@dataclass(frozen=True, eq=False)
class Inspection:
    glimpses: list[Glimpses] = field(default_factory=list)
    """None are kept of a picture that did not change."""
    lettering: list[Lettering] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    """Names that the code uses, and that neither it nor its libraries define."""
    vocabulary: dict[str, list[str]] = field(default_factory=dict)
    """After a fault: the globals under "", a library's members under its name, methods under "."."""
    frames: int = 0
    frame_ms: float = 0
    """What the code takes for a frame, toward the end."""
    heap: int = 0
    heap_growth: int = 0
    """Bytes that were kept after the first frame."""
    element_growth: int = 0
    canvas_side: int = 0
