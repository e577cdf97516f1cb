"""Onsets, tempo and beats, from how fast the spectrum grows."""

from typing import Any

import numpy as np
import scipy.fft
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d, maximum_filter1d, uniform_filter1d
from scipy.signal import find_peaks

from ._decoding import Samples
from ._frames import HOP, RATE, SLICES

Seconds = NDArray[np.float64]

FRAME_RATE = RATE // HOP
_TEMPOS = np.geomspace(50, 220, 1500)
_LIKELIEST_TEMPO = 115
_LAG = 2
_RANGE_DB = 55
_STEADINESS = 100
"""What it costs a beat to stray from the tempo. It is Ellis's "tightness"."""


def flux_of(mel: Samples) -> Samples:
    """The mean rise of the mel bands, in decibels. A band must outdo its neighbours, or vibrato counts."""
    floor = max(float(mel.max()) - _RANGE_DB, -60)
    flux = []
    for start in range(0, len(mel), 10_000):
        level = np.maximum(mel[max(start - _LAG, 0) : start + 10_000], floor)
        level = np.pad(level, ((_LAG * (start == 0), 0), (0, 0)), constant_values=floor)
        rise = level[_LAG:] - maximum_filter1d(level[:-_LAG], 3, axis=1)
        flux.append(np.maximum(rise, 0).mean(axis=1))
    return np.asarray(np.concatenate(flux), np.float32)


def onsets_of(flux: Samples, edges: Samples) -> Seconds:
    threshold = 1.5 * uniform_filter1d(flux, 51, mode="constant") + 0.15
    peaks, _ = find_peaks(np.pad(flux, 1), height=np.pad(threshold, 1), distance=6)
    # The end of a recording cuts its sound off, which spreads over the spectrum as a hit does.
    peaks = peaks[(peaks < len(flux) - 4) | (peaks <= 1)] - 1
    return _sharpened(peaks, edges)


def _sharpened(frames: Any, edges: Samples) -> Seconds:
    """A long window hears a hit coming. Its true start is the steepest rise in level nearby."""
    reach = 2 * SLICES
    level = np.sqrt(
        uniform_filter1d(np.pad(edges.ravel(), 8 * SLICES), reach, origin=-reach // 2).clip(0)
    )
    rise = level - np.roll(level, reach)
    nearby = (frames[:, None] + 8) * SLICES + np.arange(-2 * SLICES, 6 * SLICES)
    # Of rises that are about as steep, the last is where the sound starts.
    steepest = rise[nearby].max(axis=1, keepdims=True)
    steep = rise[nearby] >= steepest - 0.03 * np.abs(steepest)
    slices = nearby[np.arange(len(frames)), -1 - np.argmax(steep[:, ::-1], axis=1)]
    return np.unique(np.maximum((slices / SLICES - 8.5) / FRAME_RATE, 0))


def tempo_of(flux: Samples, onsets: Seconds) -> float | None:
    """The tempo whose beats, half beats and bars best line the sound up with itself."""
    if len(onsets) < 4:
        return None
    pulse = gaussian_filter1d(np.sqrt(flux[3:]), 1.5)
    pulse = pulse - uniform_filter1d(pulse, 2 * FRAME_RATE)
    size = scipy.fft.next_fast_len(2 * len(pulse), real=True)
    alike = scipy.fft.irfft(np.square(np.abs(scipy.fft.rfft(pulse, size))), size)[: len(pulse)]
    alike /= alike[0] + 1e-12
    periods = 60 * FRAME_RATE / _TEMPOS

    def likeness(beats: Any) -> Any:
        lags = np.outer(periods, beats)
        return np.interp(lags, np.arange(len(alike)), alike, right=0).mean(axis=1)

    def fit(beats: Any) -> Any:
        # A short clip overlaps itself less at long lags, which would favour fast tempos.
        overlap = np.maximum(1 - np.outer(periods, beats) / len(alike), 0.05)
        return likeness(beats) / overlap.mean(axis=1)

    # Every beat must fit; whole bars, and halves of beats, tell a beat from three sixteenths.
    score = fit(np.arange(1, 9)) + fit([2, 4, 8, 16]) + 0.5 * fit([0.25, 0.5])
    best = np.argmax(score * np.exp(-0.5 * np.square(np.log2(_TEMPOS / _LIKELIEST_TEMPO) / 1.2)))
    return (
        round(float(_TEMPOS[best]), 1)
        if max(likeness([1, 2, 3, 4])[best], likeness([4, 8, 16])[best]) > 0.1
        else None
    )


def beats_of(flux: Samples, tempo: float | None, onsets: Seconds) -> Seconds:
    """The steadiest path through the onsets, by Ellis's dynamic programming."""
    if tempo is None:
        return np.zeros(0)
    period = 60 * FRAME_RATE / tempo
    gaps = np.arange(round(2 * period), round(period / 2) - 1, -1)
    cost = _STEADINESS * np.square(np.log(gaps / period))
    # Each frame's score, after a run-up of silence, and the beat before it
    score = np.pad(gaussian_filter1d(flux / flux.std(), period / 32) * period / 12, (gaps[0], 0))
    before = np.zeros(len(score), int)
    for start in range(gaps[0], len(score), gaps[-1]):
        # No beat follows another within the shortest gap, so these do not depend on each other.
        frames = np.arange(start, min(start + gaps[-1], len(score)))
        options = score[frames[:, None] - gaps] - cost
        before[frames] = frames - gaps[options.argmax(axis=1)]
        score[frames] += options.max(axis=1)
    path = [len(score) - round(period) + int(np.argmax(score[-round(period) :]))]
    while before[path[-1]] >= gaps[0]:
        path.append(before[path[-1]])
    beats = (np.array(path[::-1]) - gaps[0] + 2) / FRAME_RATE
    nearest = onsets[np.searchsorted((onsets[1:] + onsets[:-1]) / 2, beats)]
    beats = np.where(np.abs(nearest - beats) < 0.05, nearest, beats)
    return np.asarray(beats[(beats >= onsets[0]) & (beats <= onsets[-1])])
