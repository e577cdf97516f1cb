"""Pictures of the evidence, for a model's eyes and for the user's."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from ._evidence import Evidence

_HEAT = np.array([(20, 22, 31), (70, 30, 110), (200, 60, 110), (250, 160, 90), (255, 245, 200)])


def spectrogram(evidence: Evidence, width: int = 640, height: int = 240) -> NDArray[np.uint8]:
    """Time runs to the right, and pitch upward from 40 Hz to 12 kHz, over 70 dB."""
    mono = np.pad(np.nan_to_num(evidence.capture.audio.mean(axis=0)), 1024)
    windows = sliding_window_view(mono, 2048)[np.linspace(0, len(mono) - 2048, width).astype(int)]
    decibels = 20 * np.log10(np.abs(np.fft.rfft(windows * np.hanning(2048))) + 1e-3)
    rows = np.geomspace(12_000, 40, height) * 2048 / evidence.capture.sample_rate
    levels = np.array([np.interp(rows, np.arange(len(each)), each) for each in decibels]).T
    heat = np.clip((levels - max(levels.max(), 10)) / 70 + 1, 0, 1) * (len(_HEAT) - 1)
    return np.stack([np.interp(heat, range(len(_HEAT)), each) for each in _HEAT.T], axis=2).astype(
        np.uint8
    )


def main_colours(evidence: Evidence, count: int = 7) -> list[tuple[str, float]]:
    """Colours with their shares of the picture, from dark to light."""
    reduced = Image.fromarray(evidence.frame[::3, ::3]).quantize(
        count, Image.Quantize.MAXCOVERAGE, kmeans=2
    )
    shares = np.bincount(np.asarray(reduced).ravel()) / (reduced.width * reduced.height)
    colours = np.array(reduced.getpalette(), np.uint8).reshape(-1, 3)[: len(shares)]
    order = np.argsort(colours @ [3, 6, 1])
    return [("#" + colours[i].tobytes().hex(), float(shares[i])) for i in order if shares[i]]
