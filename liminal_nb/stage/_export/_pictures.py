import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from liminal_nb.core import limits

from .._darkroom import Framing
from .._take import Take
from ._order import Order
from ._reel import ensure_worked, frames

_PHOTO = {"quality": 95, "subsampling": 0}
STILLS: dict[str, dict[str, Any]] = {
    ".png": {"compress_level": 3},
    ".jpg": _PHOTO,
    ".jpeg": _PHOTO,
    ".pdf": _PHOTO,
}
"""Pillow's options for each."""
_PRINT_DPI, _MM_AN_INCH = 300, 25.4
COUNTER = r"%0?(\d*)d|(#{2,})"
"""Where a sequence's file name takes the frame's number: `%04d` or `####`."""


def write_still(order: Order, path: Path) -> None:
    source, fps = order.source, order.source.canvas.fps
    if order.at is not None:
        source = replace(source, canvas=replace(source.canvas, duration=order.at + 1 / fps))
    elif order.lasts_as_its_recording:
        source = replace(source, canvas=replace(source.canvas, duration=None))
    size = (
        order.size
        or (order.mm and min(round(order.mm * _PRINT_DPI / _MM_AN_INCH), limits.CANVAS_SIDE))
        or None
    )
    transparent = order.transparent and path.suffix.lower() == ".png"
    take = Take(
        source, Framing(size and int(size), sharp=True, transparent=transparent), doing="Drawing"
    )

    def plan(seconds: float) -> Sequence[int]:
        # A piece with an end has often faded out by then, so its middle stands for it.
        own_length = take.has_own_length and order.at is None
        return [max(0, round(seconds * fps / (2 if own_length else 1)) - 1)]

    shots = list(take.run(plan))
    ensure_worked(take)
    _save(shots[0].image, path, order.mm)


def write_sequence(order: Order, path: Path) -> None:
    fps = order.fps or order.source.canvas.fps
    with closing(frames(order, fps, path.parent.parent, transparent=order.transparent)) as images:
        for index, image in enumerate(images):
            _save(image, path.with_name(_numbered(path.name, index)))


def _numbered(name: str, index: int) -> str:
    return re.sub(
        COUNTER, lambda found: str(index).zfill(int(found[1] or len(found[2] or ""))), name
    )


def _save(image: Image.Image, path: Path, mm: float | None = None) -> None:
    opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    on_paper: dict[str, Any] = {"dpi": (max(image.size) * _MM_AN_INCH / mm,) * 2} if mm else {}
    (image.convert("RGB") if opaque else image).save(
        path, **STILLS[path.suffix.lower()], **on_paper
    )
