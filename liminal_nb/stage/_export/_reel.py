"""A piece's frames and sound in order, never all in memory at once."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from liminal_nb.core import ExportError

from .._darkroom import Framing
from .._rig import SAMPLE_RATE, seconds_of
from .._take import Take
from ._order import Order

_LONGEST_FADE = 1.0
_USUAL_SECONDS = 5.0


def ensure_worked(take: Take) -> None:
    if take.failed:
        fault = next(fault for fault in take.faults if fault.kind != "blocked")
        raise ExportError(f"Nothing was saved, as the piece failed at frame {fault.frame}: {fault}")


def frames(
    order: Order, fps: int, scratch: Path, *, transparent: bool = False
) -> Generator[Image.Image, None, None]:
    """Frame n is the piece at n / fps seconds. A loop starts one fade later."""
    # Many pieces count frames and not time, so they run near their own rate and are sampled.
    stride = max(1, order.source.canvas.fps // fps)
    source = replace(order.source, canvas=replace(order.source.canvas, fps=fps * stride))
    take = Take(
        source,
        Framing(order.size, sharp=True, transparent=transparent, stride=stride),
        doing="Drawing",
        overrun=_LONGEST_FADE,
    )
    count = fade = 0

    def plan(seconds: float) -> Sequence[int]:
        nonlocal count, fade
        if not (source.canvas.duration or take.sounds or take.has_own_length):
            seconds = _USUAL_SECONDS
        count = max(1, round(seconds * fps))
        fade = round(_fade_seconds(order, seconds) * fps)
        return range(0, (count + fade) * stride, stride)

    size = None
    for index, shot in enumerate(take.run(plan)):
        ensure_worked(take)
        size = size or shot.image.size
        image = shot.image if shot.image.size == size else shot.image.resize(size)
        if index < fade:
            image.save(scratch / f"{index}.tiff")
        elif index < count:
            yield image
        else:
            with Image.open(scratch / f"{index - count}.tiff") as start:
                yield Image.blend(image, start, (index - count + 1) / (fade + 1))
    ensure_worked(take)


def sound(order: Order, scratch: Path, fps: int | None = None) -> NDArray[np.float32]:
    """Samples x channels, mapped from a file. With `fps`, it lines up with `frames`."""
    seconds = seconds_of(order.source, sounds=True)
    grid = fps or SAMPLE_RATE
    count, fade = (
        round(round(each * grid) * SAMPLE_RATE / grid)
        for each in (seconds, _fade_seconds(order, seconds))
    )
    take = Take(
        order.source,
        Framing(None),
        doing="Recording",
        overrun=_LONGEST_FADE + 1 / grid if order.loop else 1 / grid,
    )
    with (scratch / "sound").open("wb") as file:
        list(take.run(None, lambda stretch: file.write(stretch.T.tobytes())))
    ensure_worked(take)
    samples = np.memmap(scratch / "sound", np.float32, "c").reshape(-1, 2)
    ramp = np.linspace(0, 1, fade, dtype=np.float32)[:, None]
    samples[count : count + fade] += (samples[:fade] - samples[count : count + fade]) * ramp
    return samples[fade : count + fade]


def _fade_seconds(order: Order, seconds: float) -> float:
    return min(_LONGEST_FADE, seconds / 4) if order.loop else 0
