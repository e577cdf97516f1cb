"""WCAG 2.3.1: no more than three flashes in a second, over a quarter of the central field of view.

Every frame at full size would cost too much. A third of a second of very small frames raises the
suspicion, more of them narrow it, and real ones settle it.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from liminal_nb import stage
from liminal_nb.core import Finding, Glimpses
from liminal_nb.critics import Evidence, faintest_text, linear

from ._guardrail import Options, strictly

_MOST_TURNS = 6
"""A flash is two opposite changes."""
_FIELD = 256 / 512, 341 / 512
"""Ten degrees of view, as shares of a picture that is shown 512 px long."""
_SIZE, _CELL = 96, 4


def accessible(evidence: Evidence, options: Options) -> Iterator[Finding]:
    if not evidence.shows or evidence.capture.failed:
        return
    fps = evidence.source.canvas.fps
    strips = evidence.capture.inspection.glimpses
    if any(len(each.frames) < fps and _suspect_frames(each, fps) for each in strips):
        strips = stage.glimpse(evidence.source)
    suspects = [frame for each in strips for frame in _suspect_frames(each, fps)]
    for start in _stretches(suspects, fps):
        frames = stage.watch(evidence.source, range(start, start + 2 * fps), _SIZE)
        if len(frames) > _MOST_TURNS and (rate := _flash_rate(frames, fps)):
            message = (
                f"It flashes {rate:g} times a second, from about {start / fps:.1f} s. More than three can "
                "cause seizures. Slow it down, or lessen the change of brightness or the area."
            )
            yield Finding("flashing", strictly(evidence), message)
            break
    if (faintest := faintest_text(evidence)) and faintest.ratio < options["text_contrast"]:
        message = (
            f"“{faintest.text.text[:30]}”, at {faintest.where}, has a contrast of {faintest.ratio:.1f} to 1, "
            f"and {options['text_contrast']:g} is the least that everyone can read. Change its colour."
        )
        yield Finding("text-contrast", "warning", message)


def _suspect_frames(glimpses: Glimpses, fps: int) -> list[int]:
    """Frames from which some part goes there and back nearly as often as is allowed, or more."""
    # Overlapping sixteenths of the picture. In smaller parts, fine texture would seem to flicker.
    cells = _cells(glimpses.pixels, 4)
    parts = (cells[:, 1:, 1:] + cells[:, :-1, 1:] + cells[:, 1:, :-1] + cells[:, :-1, :-1]) / 4
    span, too_many = (
        (fps, _MOST_TURNS) if len(parts) >= fps else (min(len(parts), max(fps // 3, 2)), 2)
    )
    recent = _sums(_turns(parts, 0.07), span).max(axis=(1, 2))
    return [glimpses.frames[index] for index in np.flatnonzero(recent >= too_many)]


def _stretches(suspects: list[int], fps: int) -> list[int]:
    starts: list[int] = []
    for frame in sorted(suspects):
        if not starts or frame > starts[-1] + 1.5 * fps:
            starts.append(frame)
    return starts[:4]


def _flash_rate(frames: NDArray[np.uint8], fps: int) -> float:
    """Flashes a second, if there are too many over too much of the picture. Otherwise 0."""
    counts = _sums(_turns(_cells(frames, _CELL), 0.1), min(fps, len(frames)))
    field = [max(1, round(share * _SIZE / _CELL)) for share in _FIELD]
    window = [min(each) for each in zip(field, counts.shape[1:], strict=True)]
    areas = sliding_window_view(counts > _MOST_TURNS, window, axis=(1, 2)).sum(axis=(3, 4))
    if areas.max() <= field[0] * field[1] / 4:
        return 0
    return float(np.median(counts[counts > _MOST_TURNS])) / 2


def _cells(pixels: NDArray[np.uint8], side: int) -> Any:
    _, height, width, _ = pixels.shape
    side = min(side, height, width)
    whole = linear(pixels[:, : height // side * side, : width // side * side])
    rows: Any = sum(whole[:, start::side] for start in range(side))
    return sum(rows[:, :, start::side] for start in range(side)) / side**2


def _turns(cells: Any, enough: float) -> Any:
    """For each frame and cell, whether the light has just changed far enough the other way."""
    red, green, blue = np.moveaxis(cells, -1, 0)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    # A change of 20 in WCAG's (R - G - B) x 320, scaled to count as a change of 0.1 does
    redness = np.maximum(red - green - blue, 0) * 1.6 * (red >= 0.8 * (red + green + blue))
    by_light, by_red = _reversals(luminance, enough, darker_than=0.8), _reversals(redness, enough)
    return np.where(by_light.sum(axis=0) >= by_red.sum(axis=0), by_light, by_red)


def _reversals(levels: Any, enough: float, darker_than: float = np.inf) -> Any:
    turns = np.zeros(levels.shape, bool)
    low, high, heading = levels[0], levels[0], np.zeros(levels.shape[1:])
    for index, now in enumerate(levels):
        up = (heading <= 0) & (now - low >= enough) & (low < darker_than)
        down = (heading >= 0) & (high - now >= enough) & (now < darker_than)
        turns[index] = up | down
        heading = np.where(up, 1, np.where(down, -1, heading))
        low, high = (
            np.where(up | down, now, np.minimum(low, now)),
            np.where(up | down, now, np.maximum(high, now)),
        )
    return turns


def _sums(turns: Any, span: int) -> Any:
    """The turns in each run of `span` frames."""
    totals = np.cumsum(np.pad(turns, ((1, 0), (0, 0), (0, 0))), axis=0)
    return totals[span:] - totals[:-span]
