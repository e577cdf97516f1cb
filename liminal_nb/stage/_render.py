import math
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from liminal_nb import domains
from liminal_nb.core import Capture, Glimpses, InputError, Inspection, Lettering, Source, limits

from ._darkroom import Framing
from ._rig import SAMPLE_RATE
from ._steps import Look
from ._take import Shot, Take

_WATCHING_SECONDS = 20


def render(
    source: Source,
    *,
    frames: int = 6,
    size: int | None = None,
    interact: bool = True,
    budget: float | None = None,
    look: Look | None = None,
) -> Capture:
    """Runs a piece on the virtual clock, and captures `frames` evenly spread over its length.

    `size` is the pictures' longer side. A `budget` asks for haste: what has run after that many
    real seconds must do, and only the first and last frames are sure to be lossless. A check
    says how closely to `look`, and gets an inspection.
    """
    canvas = source.canvas
    size = size or max(canvas.width, canvas.height)
    frames = limits.whole_number("frames", frames, 1, limits.FPS * limits.DURATION_SECONDS)

    def plan(seconds: float) -> Sequence[int]:
        # Frames are counted from 0, so the last of two seconds at 60 fps is 119.
        length = max(1, round(seconds * canvas.fps))
        count = min(frames, length)
        if count * size * size * 3 > limits.CAPTURE_BYTES:
            raise InputError(
                f"{count} frames at {size} px would take more than {limits.CAPTURE_BYTES >> 30} GB. "
                "Ask for fewer or smaller frames."
            )
        return [length * (index + 1) // count - 1 for index in range(count)]

    take = Take(source, Framing(size), interact=interact, budget=budget, look=look)
    sound: list[NDArray[np.float32]] = [np.zeros((2 if take.sounds else 0, 0), np.float32)]
    shots = list(take.run(plan, sound.append))
    return Capture(
        frames=_stacked(shots, size if take.shows else 0),
        times=tuple(shot.frame / canvas.fps for shot in shots),
        audio=np.concatenate(sound, axis=1),
        sample_rate=SAMPLE_RATE,
        errors=take.faults,
        logs=take.report["logs"],
        marks=take.marks,
        notes=take.report["notes"],
        cut_short=take.cut_short,
        score=take.score,
        inspection=_inspection(take.report.get("inspection")),
    )


def glimpse(source: Source) -> list[Glimpses]:
    """Very small frames of the whole of a check."""
    return render(
        source, frames=1, size=16, interact=False, budget=_WATCHING_SECONDS, look="glimpse"
    ).inspection.glimpses


def watch(source: Source, frames: range, size: int) -> NDArray[np.uint8]:
    """Every one of these frames, as far as it gets in the time that a check has."""
    canvas = replace(source.canvas, duration=frames.stop / source.canvas.fps)
    if (
        domains.registry[source.domain].scales
        and (share := 2 * size / max(canvas.width, canvas.height)) < 1
    ):
        canvas = replace(
            canvas, width=math.ceil(canvas.width * share), height=math.ceil(canvas.height * share)
        )
    take = Take(replace(source, canvas=canvas), Framing(size), budget=_WATCHING_SECONDS)
    return _stacked(list(take.run(lambda _: frames)), size)


def _inspection(report: dict[str, Any] | None) -> Inspection:
    def glimpses(frames: list[int], base64: str, painted: bool) -> Glimpses:
        pixels = np.frombuffer(b64decode(base64), np.uint8).reshape(len(frames), -1, 4)
        side = math.isqrt(pixels.shape[1])
        return Glimpses(frames, pixels.reshape(-1, side, side, 4)[..., :3], painted)

    if not report:
        return Inspection()
    report["glimpses"] = [glimpses(**each) for each in report["glimpses"]]
    report["lettering"] = [
        Lettering(**each) for each in report["lettering"] if each["shown"] is not None
    ]
    return Inspection(**report)


def _stacked(shots: list[Shot], size: int) -> NDArray[np.uint8]:
    # A piece may resize itself as it runs. Its last size is taken for all.
    width, height = shots[-1].image.size if shots else (size, size)
    pictures = np.empty((len(shots), height, width, 3), np.uint8)
    for index, shot in enumerate(shots):
        if index and shot.image is shots[index - 1].image:
            pictures[index] = pictures[index - 1]
        else:
            pictures[index] = np.asarray(shot.image.resize((width, height)))
    return pictures
