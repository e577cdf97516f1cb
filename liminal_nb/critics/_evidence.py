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


class Evidence:
    def __init__(self, source: Source, capture: Capture) -> None:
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
    def chroma(self) -> Floats:
        return _length(self.lab[..., 1:])

    @cached_property
    def hue(self) -> Floats:
        return np.asarray(np.degrees(np.arctan2(self.lab[..., 2], self.lab[..., 1])))


def _length(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def _is_flat(frame: NDArray[np.uint8]) -> bool:
    ranges = np.array(Image.fromarray(frame).getextrema())
    return bool(np.ptp(ranges, axis=1).max() <= _INVISIBLE)
