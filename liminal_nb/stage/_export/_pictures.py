import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PIL import Image

from .._darkroom import Framing
from .._take import Take
from ._order import Order
from ._reel import ensure_worked, frames

COUNTER = r"%0?(\d*)d|(#{2,})"
"""Where a sequence's file name takes the frame's number: `%04d` or `####`."""


def write_png(order: Order, path: Path) -> None:
    source, fps = order.source, order.source.canvas.fps
    if order.at is not None:
        source = replace(source, canvas=replace(source.canvas, duration=order.at + 1 / fps))
    elif order.lasts_as_its_recording:
        source = replace(source, canvas=replace(source.canvas, duration=None))
    take = Take(
        source, Framing(order.size, sharp=True, transparent=order.transparent), doing="Drawing"
    )

    def plan(seconds: float) -> Sequence[int]:
        # A piece with an end has often faded out by then, so its middle stands for it.
        own_length = take.has_own_length and order.at is None
        return [max(0, round(seconds * fps / (2 if own_length else 1)) - 1)]

    shots = list(take.run(plan))
    ensure_worked(take)
    _save(shots[0].image, path)


def write_sequence(order: Order, path: Path) -> None:
    fps = order.fps or order.source.canvas.fps
    for index, image in enumerate(
        frames(order, fps, path.parent.parent, transparent=order.transparent)
    ):
        _save(image, path.with_name(_numbered(path.name, index)))


def _numbered(name: str, index: int) -> str:
    return re.sub(
        COUNTER, lambda found: str(index).zfill(int(found[1] or len(found[2] or ""))), name
    )


def _save(image: Image.Image, path: Path) -> None:
    opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    (image.convert("RGB") if opaque else image).save(path, "PNG", compress_level=3)
