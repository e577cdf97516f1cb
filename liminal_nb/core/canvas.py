from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, TypedDict

from . import limits
from .data import Binding
from .errors import InputError
from .soundtrack import Follow, Soundtrack

Size = int | tuple[int, int] | str


class CanvasOptions(TypedDict, total=False):
    size: Size | None
    fps: int | None
    duration: float | None
    assets: str | PathLike[str] | None
    """The folder that the piece's images, fonts and sounds come from."""
    network: bool | None
    """Whether the piece may fetch from the web."""
    audio: Any
    """What the picture follows: a file, a piece, a phrase, (array, rate) or "microphone"."""
    mapping: Mapping[str, Follow | str] | None
    """How it follows that."""


@dataclass(frozen=True)
class Canvas:
    """The space, time, files, network, sound and data that a piece is given. Code may set its own size."""

    width: int = 512
    height: int = 512
    fps: int = 60
    duration: float | None = None
    """Seconds. None leaves the length to the piece or its domain."""
    assets: str | None = None
    network: bool = False
    audio: Soundtrack | None = None
    palette: tuple[str, ...] | None = None
    """The only colours that Liminal may make it in."""
    data: tuple[Binding, ...] | None = None

    def changed(
        self,
        *,
        size: Size | None = None,
        fps: int | None = None,
        duration: float | None = None,
        assets: str | PathLike[str] | None = None,
        network: bool | None = None,
    ) -> Canvas:
        """This canvas with whichever of the user's options were given."""
        canvas = self
        if size is not None:
            width, height = _sides(size)
            canvas = replace(canvas, width=width, height=height)
        if fps is not None:
            canvas = replace(canvas, fps=limits.whole_number("fps", fps, 1, limits.FPS))
        if duration is not None:
            seconds = limits.number("duration", duration, 0.01, limits.DURATION_SECONDS)
            canvas = replace(canvas, duration=seconds)
        if assets is not None:
            canvas = replace(canvas, assets=str(assets))
        if network is not None:
            if not isinstance(network, bool):
                raise InputError(f"network must be True or False, not {network!r}.")
            canvas = replace(canvas, network=network)
        return canvas

    def framed(self, size: Size | None) -> tuple[Canvas, int | None]:
        """The canvas and the longer side for a picture of `size`. One number keeps the shape."""
        if size is None:
            return self, None
        width, height = _sides(size)
        side = max(width, height)
        if not isinstance(size, tuple | list) and str(size).strip().isdigit():
            return self, side
        # The nearest canvas to this one's size that has exactly that shape
        unit = math.gcd(width, height)
        units = max(1, round(max(self.width, self.height) * unit / side))
        return replace(self, width=width // unit * units, height=height // unit * units), side


def _sides(size: Size) -> tuple[int, int]:
    if isinstance(size, str):
        written = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX\u00d7,]\s*(\d{1,9}))?\s*", size)
        if not written:
            raise InputError(f"size must look like 512 or 800x450, not {size!r}.")
        size = int(written[1]), int(written[2] or written[1])
    sides = size if isinstance(size, tuple | list) else (size, size)
    if len(sides) != 2:
        raise InputError(f"size must be one number or (width, height), not {size!r}.")
    width, height = (limits.whole_number("size", side, 1, limits.CANVAS_SIDE) for side in sides)
    return width, height
