"""The fundamental of each frame, by de Cheveigné and Kawahara's YIN."""

from typing import Any

import numpy as np
import scipy.fft

from ._decoding import Samples

LOWEST, HIGHEST = 40, 2200
"""In hertz: from a bass guitar's E to above a flute's top C."""

_SPANS = 1280, 480
_VOICED = 0.55
_SILENT = 1e-7
"""The power of -70 dBFS."""


def track_pitch(windows: Samples, rate: int) -> tuple[Any, Any]:
    """Hertz, or NaN where there is no pitch; and how periodic each frame is, from 0 to 1."""
    # Low notes need the long span. Where one note gives way to another, the short one is clearer.
    (pitch, voicing), (quick_pitch, quick_voicing) = (_yin(windows, rate, span) for span in _SPANS)
    quick = quick_voicing > voicing + 0.1
    voicing = np.where(quick, quick_voicing, voicing)
    return np.where(voicing > _VOICED, np.where(quick, quick_pitch, pitch), np.nan), voicing


def _yin(windows: Samples, rate: int, span: int) -> tuple[Any, Any]:
    centre, longest = windows.shape[1] // 2, min(rate // LOWEST, span // 2)
    frames = windows[:, centre - span // 2 : centre + span // 2]
    frames = frames - frames.mean(axis=1, keepdims=True)
    size = scipy.fft.next_fast_len(span + longest + 2, real=True)
    # Hiss blurs the dips, and so do overtones that fall between two samples.
    hertz = scipy.fft.rfftfreq(size, 1 / rate)
    spectrum = scipy.fft.rfft(frames, size) / (1 + (hertz / 3000) ** 2).astype(np.float32)
    frames = scipy.fft.irfft(spectrum, size)[:, :span]
    lags = np.arange(1, longest + 2)
    alike = scipy.fft.irfft(np.square(np.abs(spectrum)), size)[:, 1 : longest + 2]
    energy = np.cumsum(np.square(frames), axis=1)
    overlap = energy[:, span - 1 - lags] + energy[:, -1:] - energy[:, lags - 1]
    # Relative to what overlaps, so that every lag compares stretches about the frame's centre.
    difference = np.maximum(1 - 2 * alike / (overlap + 1e-12), 0)
    dips = difference * lags.astype(np.float32) / (np.cumsum(difference, axis=1) + 1e-12)

    inner = dips[:, 1:-1]
    troughs = np.where((inner < dips[:, :-2]) & (inner <= dips[:, 2:]), inner, 9)
    troughs[:, : rate // HIGHEST - 2] = 9
    # Multiples of the period dip as well, so take the first that is nearly as deep as any.
    nearly = troughs.min(axis=1, keepdims=True) * 1.3 + 0.06
    found = np.argmax(troughs <= nearly, axis=1) + 1
    rows = np.arange(len(frames))
    before, at, after = (difference[rows, found + step] for step in (-1, 0, 1))
    between = np.clip((before - after) / (2 * np.maximum(before - 2 * at + after, 1e-9)), -1, 1)
    audible = energy[:, -1] / span > _SILENT
    voicing = np.clip(1 - troughs[rows, found - 1], 0, 1) * audible
    return rate / (lags[found] + between), voicing
