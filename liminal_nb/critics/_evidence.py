"""Measurements of a capture, each made once for all the critics."""

from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from liminal_nb.core import Capture, Source

Floats = NDArray[np.float32]

_INVISIBLE = 3
"""Levels out of 255. Nobody sees a smaller difference."""
_INAUDIBLE = 10 ** (-70 / 20)
_STRIDE = 3
_VISIBLE_EDGE = 0.02

# Björn Ottosson's Oklab, from linear sRGB. Colour libraries convert one colour at a time.
_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ],
    np.float32,
)
_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ],
    np.float32,
)
_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def oklab(pixels: NDArray[np.uint8]) -> Floats:
    return np.asarray(np.cbrt(_LINEAR[pixels] @ _TO_CONES.T) @ _TO_OKLAB.T, np.float32)


def linear(pixels: NDArray[np.uint8]) -> Floats:
    return np.asarray(_LINEAR[pixels], np.float32)


def luminance(pixels: NDArray[np.uint8]) -> Floats:
    """Relative luminance, as WCAG defines it."""
    return linear(pixels) @ np.array([0.2126, 0.7152, 0.0722], np.float32)


class Evidence:
    def __init__(
        self, source: Source, capture: Capture, *, generated: bool = False, private: bool = False
    ) -> None:
        self.private = private
        """Whether it shows the user's data, so that no model may see or hear it."""
        self.generated = generated
        """Whether Liminal is choosing this piece. The user's own code is only advised on."""
        self.source = source
        self.capture = capture
        self.shows = len(capture.frames) > 0
        # A recording that the picture follows is not the piece's work.
        follows_one = source.canvas.audio and source.canvas.audio.recording
        self.sounds = capture.audio.size > 0 and not follows_one

    @cached_property
    def audible(self) -> bool:
        return self.sounds and bool(_INAUDIBLE < np.abs(self.capture.audio).max() < np.inf)

    @cached_property
    def levels(self) -> Floats:
        """The level of each tenth of a second, in dBFS."""
        power = np.square(self.capture.audio).mean(axis=0)
        windows = np.array_split(power, max(1, len(power) * 10 // self.capture.sample_rate))
        return np.asarray(10 * np.log10(np.array([each.mean() for each in windows]) + 1e-12))

    @cached_property
    def frame(self) -> NDArray[np.uint8]:
        """The frame that stands for the piece: its last, unless it has emptied by then."""
        frames = self.capture.frames[::-1]
        fullness = [np.abs(np.diff(each[::5, ::5, 1].astype(np.int16))).sum() for each in frames]
        full = (
            each
            for each, value in zip(frames, fullness, strict=True)
            if value > 0.6 * max(fullness)
        )
        shown: NDArray[np.uint8] = next(
            (each for each in chain(full, frames) if not _is_flat(each)), frames[0]
        )
        return shown

    @cached_property
    def flat(self) -> bool:
        """Whether every frame is one colour."""
        return _is_flat(self.frame)

    @cached_property
    def moves(self) -> bool:
        frames = self.capture.frames
        return any(
            not np.array_equal(frame, frames[0])
            and np.abs(frame.astype(np.int16) - frames[0]).max() > _INVISIBLE
            for frame in frames[1:]
        )

    @cached_property
    def lab(self) -> Floats:
        """A sample of the frame in Oklab. Sampling, unlike averaging, keeps thin lines dark."""
        return oklab(self.frame[::_STRIDE, ::_STRIDE])

    @cached_property
    def from_ground(self) -> Floats:
        """How far each sample is from the commonest colour."""
        ground = np.median(self.lab[::2, ::2].reshape(-1, 3), axis=0)
        return _length(self.lab - ground)

    @cached_property
    def edges(self) -> Floats:
        """How far each sample is from its neighbours."""
        across = _length(np.diff(self.lab, axis=1, append=self.lab[:, -1:]))
        down = _length(np.diff(self.lab, axis=0, append=self.lab[-1:]))
        return np.maximum(across, down)

    @cached_property
    def marked(self) -> NDArray[np.bool_]:
        """Where there is an edge that stands out from the grain."""
        grain = float(np.quantile(self.edges[::2, ::2], 0.2))
        return self.edges > _VISIBLE_EDGE + min(3 * grain, 0.04)

    @cached_property
    def weight(self) -> Floats:
        """How much each sample draws the eye."""
        return np.asarray(
            self.marked * np.sqrt(self.edges) + 0.15 * np.maximum(self.from_ground - 0.05, 0),
            np.float32,
        )

    @cached_property
    def chroma(self) -> Floats:
        return _length(self.lab[..., 1:])

    @cached_property
    def hue(self) -> Floats:
        return np.asarray(np.degrees(np.arctan2(self.lab[..., 2], self.lab[..., 1])))

    @cached_property
    def hues(self) -> Floats:
        """The picture's chroma in each ten degrees of hue."""
        bins = (self.hue % 360 // 10).astype(int).ravel() % 36
        colourful = np.maximum(self.chroma - 0.015, 0).ravel()
        return np.asarray(np.bincount(bins, colourful, 36) / len(bins), np.float32)

    @cached_property
    def changes(self) -> Floats:
        """The share of the picture that changes from each captured frame to the next."""
        samples = self.capture.frames[:, ::2, ::2, 1].astype(np.int16)
        return np.asarray(
            (np.abs(np.diff(samples, axis=0)) > _INVISIBLE).mean(axis=(1, 2)), np.float32
        )

    @cached_property
    def notes(self) -> Floats:
        """How much of each of the twelve notes is played or, where that is not known, heard."""
        if (score := self.capture.score) and score.notes:
            played = [round(each.midi) % 12 for each in score.notes if not each.drum]
            return np.bincount(np.array(played, int), minlength=12).astype(np.float32)
        mono, size = self.capture.audio.mean(axis=0), 16384
        if len(mono) < size:
            return np.zeros(12, np.float32)
        power = np.square(
            np.abs(
                np.fft.rfft(mono[: len(mono) // size * size].reshape(-1, size) * np.hanning(size))
            )
        ).sum(axis=0)
        hertz = np.fft.rfftfreq(size, 1 / self.capture.sample_rate)
        tonal = (hertz > 80) & (hertz < 2000)
        tonal &= power > 30 * np.median(power[tonal])
        classes = np.round(69 + 12 * np.log2(hertz[tonal] / 440)).astype(int) % 12
        return np.bincount(classes, power[tonal], 12).astype(np.float32)


def _length(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def _is_flat(frame: NDArray[np.uint8]) -> bool:
    ranges = np.array(Image.fromarray(frame).getextrema())
    return bool(np.ptp(ranges, axis=1).max() <= _INVISIBLE)
