"""What can be measured of each hundredth of a second, without holding the whole recording.

It takes its scales, window and mel bank from librosa, and leaves the rest alone: importing that
has Numba compile for half a minute after an install.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Any

import librosa
import numpy as np
import scipy.fft
import scipy.ndimage
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ._decoding import Samples
from ._pitch import track_pitch

RATE = 24_000
HOP = 240
WINDOW = 2048
SLICES = 4
"""How many times finer than a frame the `edges` are, which time an onset exactly."""
FLOOR = 1e-10
"""The power of silence: -100 dBFS."""
BANDS = {"bass": (20, 250), "mid": (250, 4000), "treble": (4000, RATE // 2)}
MELS = 64

_FRAMES_AT_ONCE = 512
_HERTZ = librosa.fft_frequencies(sr=RATE, n_fft=WINDOW).astype(np.float32)
_HANN = librosa.filters.get_window("hann", WINDOW).astype(np.float32)


@cache
def _banks() -> tuple[Samples, Samples]:
    mel = librosa.filters.mel(sr=RATE, n_fft=WINDOW, n_mels=MELS)
    bands = [(low <= _HERTZ) & (high > _HERTZ) for low, high in BANDS.values()]
    return mel.T, np.array(bands, np.float32).T


def decibels(power: Any) -> Samples:
    return np.asarray(10 * np.log10(np.maximum(power, FLOOR)), np.float32)


def measure(stretches: Iterable[Samples]) -> tuple[dict[str, NDArray[np.float32]], int]:
    """Each feature with a row for each frame, and the number of samples. Frame n is at n hops."""
    columns: dict[str, list[Any]] = defaultdict(list)
    count = 0

    def counted() -> Iterator[Samples]:
        nonlocal count
        for stretch in stretches:
            count += len(stretch)
            yield stretch[:, 0]

    for windows in _windows(counted()):
        for name, values in _features(windows).items():
            columns[name].append(values.astype(np.float32))
    return {name: np.concatenate(columns.pop(name)) for name in list(columns)}, count


def _windows(stretches: Iterable[Samples]) -> Iterator[Samples]:
    silence = held = np.zeros(WINDOW // 2, np.float32)
    for stretch in chain(stretches, [silence]):
        held = np.concatenate([held, stretch])
        if len(held) >= WINDOW:
            windows = sliding_window_view(held, WINDOW)[::HOP]
            for start in range(0, len(windows), _FRAMES_AT_ONCE):
                yield windows[start : start + _FRAMES_AT_ONCE]
            held = held[len(windows) * HOP :]


def _features(windows: Samples) -> dict[str, Any]:
    to_mel, to_bands = _banks()
    magnitude = np.abs(scipy.fft.rfft(windows * _HANN))
    power = np.square(magnitude)
    floored = np.maximum(power, FLOOR)
    middle = windows[:, WINDOW // 2 - HOP : WINDOW // 2 + HOP]
    # From half a hop before the frame to half a hop after, with the highs lifted
    changes = np.diff(middle[:, HOP // 2 - 1 : HOP // 2 + HOP]).reshape(len(windows), SLICES, -1)
    pitch, voicing = track_pitch(windows, RATE)
    return {
        "loudness": decibels(middle.var(axis=1)),
        # Scaled so that the bands' powers add up to the signal's.
        "bands": decibels(power @ to_bands * (2 / WINDOW / np.square(_HANN).sum())),
        "centroid": magnitude @ _HERTZ / (magnitude.sum(axis=1) + FLOOR),
        "flatness": np.exp(np.log(floored).mean(axis=1)) / floored.mean(axis=1),
        "mel": decibels(power @ to_mel),
        "chroma": _chroma(magnitude),
        "edges": np.square(changes).mean(axis=2),
        "pitch": pitch,
        "voicing": voicing,
    }


def _chroma(magnitude: Samples) -> Any:
    """The partials' strengths by note, without the noise and drums that lie evenly under them."""
    low = magnitude[:, : np.searchsorted(_HERTZ, 3000)]
    above = low - 1.5 * scipy.ndimage.uniform_filter1d(low, 13, axis=1)
    is_peak = (low[:, 1:-1] > low[:, :-2]) & (low[:, 1:-1] >= low[:, 2:]) & (above[:, 1:-1] > 0)
    rows, bins = np.nonzero(is_peak)
    # A bin spans several low notes, so each partial is placed between its neighbours.
    before, at, after = (np.log(low[rows, bins + step] + FLOOR) for step in range(3))
    hertz = (bins + 1 + (after - before) / (2 * (2 * at - before - after) + FLOOR)) * _HERTZ[1]
    notes = np.round(librosa.hz_to_midi(hertz)).astype(int) % 12
    weights = above[rows, bins + 1] * np.interp(hertz, [45, 150, 1000, 3000], [0, 1, 1, 0])
    return np.bincount(rows * 12 + notes, weights, 12 * len(low)).reshape(-1, 12)
