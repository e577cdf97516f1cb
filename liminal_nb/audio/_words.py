"""A recording as a brief."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from ._analysis import Analysis


def describe(analysis: Analysis) -> str:
    audible = analysis.loudness > -60
    if not audible.any():
        return "a sparse, slow, quiet night"
    busy = len(analysis.onsets) / max(analysis.duration, 1)
    bright = float(np.median(analysis.centroid[audible])) > 1800
    driving = busy > 3 and analysis.tempo is not None
    minor = analysis.key is None or analysis.key.endswith("minor")
    subject = {
        (True, True): "sparks and geometric patterns",
        (True, False): "pulsing rings",
        (False, True): "drifting particles",
        (False, False): "flowing waves",
    }[driving, bright]
    mood = {
        (True, True): "neon",
        (True, False): "night",
        (False, True): "sunrise",
        (False, False): "autumn",
    }[minor, bright]
    pace = "fast, dense " if busy > 5 else "slow, sparse " if busy < 1 else "slow " * (busy < 2.5)
    key = f", in {analysis.key}" if analysis.key else ""
    tempo = f", at {analysis.tempo:.0f} bpm" if analysis.tempo else ""
    return f"{pace}{subject}, with a {mood} mood{key}{tempo}"
