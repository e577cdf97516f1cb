"""A piece's frames and sound in order, never all in memory at once."""

import io
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from liminal_nb.core import ExportError, Source, emit, spread

from .._darkroom import Framing
from .._rig import SAMPLE_RATE, seconds_of
from .._take import Plan, Take
from ._order import Order

_LONGEST_FADE = 1.0
_USUAL_SECONDS = 5.0
_STRETCHES, _SHORTEST_STRETCH = 32, 24


def ensure_worked(take: Take) -> None:
    if take.failed:
        fault = next(fault for fault in take.faults if fault.is_fatal)
        raise ExportError(f"Nothing was saved, as the piece failed at frame {fault.frame}: {fault}")


def frames(
    order: Order, fps: int, scratch: Path, *, transparent: bool = False, lossy: bool = False
) -> Generator[Image.Image, None, None]:
    """Frame n is the piece at n / fps seconds. A loop starts one fade later."""
    # Many pieces count frames and not time, so they run near their own rate and are sampled.
    stride = max(1, order.source.canvas.fps // fps)
    source = replace(order.source, canvas=replace(order.source.canvas, fps=fps * stride))
    framing = Framing(order.size, sharp=True, transparent=transparent, stride=stride, lossy=lossy)
    take = Take(source, framing, doing=None if order.executor else "Drawing", overrun=_LONGEST_FADE)
    count = fade = 0

    def plan(seconds: float) -> Sequence[int]:
        nonlocal count, fade
        if not (source.canvas.duration or take.sounds or take.has_own_length):
            seconds = _USUAL_SECONDS
        count = max(1, round(seconds * fps))
        fade = round(_fade_seconds(order, seconds) * fps)
        return range(0, (count + fade) * stride, stride)

    size = None
    drawn = (
        _drawn_elsewhere(take, plan, partial(_stretch, source, framing), order.executor)
        if order.executor
        else _drawn(take, plan)
    )
    # Left open by an interrupt, it would keep the browser for as long as the traceback lives.
    with closing(drawn):
        for index, picture in enumerate(drawn):
            size = size or picture.size
            image = picture if picture.size == size else picture.resize(size)
            if index < fade:
                image.save(scratch / f"{index}.tiff")
            elif index < count:
                yield image
            else:
                with Image.open(scratch / f"{index - count}.tiff") as start:
                    yield Image.blend(image, start, (index - count + 1) / (fade + 1))


def _drawn(take: Take, plan: Plan) -> Generator[Image.Image, None, None]:
    with closing(take.run(plan)) as shots:
        for shot in shots:
            ensure_worked(take)
            yield shot.image
    ensure_worked(take)


def _drawn_elsewhere(
    take: Take, plan: Plan, draw: Callable[[Sequence[int]], list[bytes]], executor: object
) -> Generator[Image.Image, None, None]:
    """Each worker runs the piece from its start, and captures only its own stretch."""
    wanted: list[int] = []

    def only_the_first(seconds: float) -> Sequence[int]:  # A piece may have a length of its own.
        wanted[:] = plan(seconds)
        return wanted[:1]

    yield from _drawn(take, only_the_first)
    length = max(_SHORTEST_STRETCH, len(wanted) // _STRETCHES)
    stretches = [wanted[start : start + length] for start in range(1, len(wanted), length)]
    for done, files in enumerate(spread(draw, stretches, executor, ahead=_STRETCHES // 2), 1):
        yield from (Image.open(io.BytesIO(each)) for each in files)
        emit("progress", "Drawing", passing=True, done=done, total=len(stretches))


def _stretch(source: Source, framing: Framing, wanted: Sequence[int]) -> list[bytes]:
    files = []
    for image in _drawn(Take(source, framing, overrun=_LONGEST_FADE), lambda _: wanted):
        image.save(file := io.BytesIO(), "PNG", compress_level=1)
        files.append(file.getvalue())
    return files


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
