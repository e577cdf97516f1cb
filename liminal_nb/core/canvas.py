from __future__ import annotations

import re
from dataclasses import dataclass, replace

from . import limits
from .errors import InputError

Size = int | tuple[int, int] | str


@dataclass(frozen=True)
class Canvas:
    """The space and time that a piece is given. Code that sets its own size keeps it."""

    width: int = 512
    height: int = 512
    fps: int = 60
    duration: float | None = None
    """Seconds. None leaves the length to the domain."""

    def changed(
        self, *, size: Size | None = None, fps: int | None = None, duration: float | None = None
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
        return canvas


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
