from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import scipy.fft

from liminal_nb.core import Displayable, Follow, follows

from . import _timing
from ._decoding import Samples, blocks_of, converted
from ._frames import BANDS, RATE, measure
from ._key import key_of
from ._mapping import PICTURE_MAPPING, curve, tracks_of
from ._timing import FRAME_RATE, Seconds

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MFCCS = 13


@dataclass(frozen=True, eq=False, repr=False)
class Analysis(Displayable):
    """What was heard. The arrays have a value for each of `times`, along their last axis."""

    duration: float
    loudness: Samples
    """RMS in dBFS. Silence is -100."""
    bands: dict[str, Samples]
    """The levels of the bass (to 250 Hz), mid (to 4 kHz) and treble, in dBFS."""
    centroid: Samples
    """The spectrum's centre of mass, in hertz."""
    flatness: Samples
    """From 0 for a tone to about 0.5 for white noise."""
    flux: Samples
    """How fast the spectrum grows."""
    mel: Samples
    """64 bands x frames, in decibels."""
    chroma: Samples
    """12 notes, from C, x frames. Each frame's strongest is 1."""
    pitch: Samples
    """In hertz, and NaN where unvoiced. It follows one voice, from 40 to 2,200 Hz."""
    voicing: Samples
    """How periodic each frame is, from 0 to 1."""
    onsets: Seconds
    beats: Seconds
    tempo: float | None
    """In beats a minute. None where there is no pulse."""
    key: str | None
    """Such as "F# minor". None where there are no notes."""

    @property
    def times(self) -> Seconds:
        """Each frame's moment, a hundred to the second."""
        return np.arange(len(self.loudness)) / FRAME_RATE

    @cached_property
    def mfcc(self) -> Samples:
        """13 coefficients x frames."""
        cosines = scipy.fft.dct(np.eye(len(self.mel), dtype=np.float32), norm="ortho", axis=0)
        return np.asarray(cosines[:_MFCCS] @ self.mel)

    def map(self, mapping: Mapping[str, Follow | str] = PICTURE_MAPPING) -> dict[str, Samples]:
        """The smoothed value of each name in a mapping, for each of `times`."""
        tracks = tracks_of(self)
        return {name: curve(tracks[rule.feature], rule) for name, rule in follows(mapping)}

    def describe(self) -> str:
        """The words that it gives as a brief."""
        from ._words import describe

        return describe(self)

    def plot(self) -> Figure:
        from ._figure import figure_of

        return figure_of(self)

    def __repr__(self) -> str:
        tempo = f"{self.tempo:g} bpm" if self.tempo else "no pulse"
        return f"<Analysis: {self.duration:.1f} s, {tempo}, {self.key or 'no key'}, {len(self.onsets)} onsets>"


def analyze(sound: Any, sample_rate: int | None = None) -> Analysis:
    """Listens to a file, a phrase, a capture, or an array with its `sample_rate`.

    >>> analyze(np.sin(2 * np.pi * 440 * np.arange(8000) / 8000), 8000).pitch[50].round()
    440.0
    """
    frames, count = measure(converted(blocks_of(sound, sample_rate), RATE, 1))
    flux = _timing.flux_of(frames["mel"])
    onsets = _timing.onsets_of(flux, frames["edges"])
    tempo = _timing.tempo_of(flux, onsets)
    chroma = frames["chroma"] * (frames["loudness"][:, None] > -70)
    return Analysis(
        duration=count / RATE,
        bands=dict(zip(BANDS, frames["bands"].T, strict=True)),
        flux=flux,
        mel=frames["mel"].T,
        chroma=chroma.T / (chroma.max(axis=1) + 1e-12),
        onsets=onsets,
        beats=_timing.beats_of(flux, tempo, onsets),
        tempo=tempo,
        key=key_of(chroma),
        **{name: frames[name] for name in ("loudness", "centroid", "flatness", "pitch", "voicing")},
    )
