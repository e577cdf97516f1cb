"""From an analysis to tracks between 0 and 1, and from those to what a picture follows."""

from __future__ import annotations

import math
from itertools import accumulate
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import numpy as np

from liminal_nb.core import Follow

if TYPE_CHECKING:
    from ._analysis import Analysis
    from ._decoding import Samples

TRACK_RATE = 100


def follow(
    feature: str,
    low: float | None = None,
    high: float | None = None,
    *,
    attack: float = 0.0,
    release: float = 0.15,
) -> Follow:
    """A rule for a mapping: go from `low` to `high` as the feature goes from 0 to 1.

    `attack` and `release` are the seconds that it takes to follow a rise and a fall.

    >>> mapping = {"zoom": follow("bass", 1, 1.4, release=0.3)}
    """
    return Follow(feature, low, high, attack, release)


PICTURE_MAPPING = MappingProxyType(
    {
        "zoom": follow("loudness", 1, 1.16, attack=0.03, release=0.25),
        "hue": follow("pitch", -35, 35, attack=0.2, release=0.2),
        "brightness": follow("onset", 1, 1.18),
    }
)
"""How a piece moves if its code does not listen for itself."""


def tracks_of(analysis: Analysis) -> dict[str, Samples]:
    """Each feature from 0 to 1, relative to this recording's own range."""
    audible = analysis.loudness > -60

    def level(decibels: Samples) -> Any:
        # An empty band stays empty, however little there is to compare it with.
        top = _top(analysis.loudness, audible, -60)
        return 10 ** ((decibels - max(_top(decibels, audible, -60), top - 30)) / 20) * audible

    def hits(seconds: Any) -> Any:
        track = np.zeros(len(audible))
        track[np.minimum(np.round(seconds * TRACK_RATE).astype(int), len(track) - 1)] = 1
        return track

    voiced = ~np.isnan(analysis.pitch)
    octaves = np.log2(analysis.pitch[voiced]) if voiced.any() else np.zeros(1)
    low, high = np.quantile(octaves, [0.05, 0.95])
    # It holds each note until the next, and spans an octave at least.
    held = octaves[np.maximum(np.cumsum(voiced) - 1, 0)]
    tracks = {
        "loudness": level(analysis.loudness),
        **{name: level(decibels) for name, decibels in analysis.bands.items()},
        "centroid": np.log2(np.maximum(analysis.centroid, 1) / 100) / 6 * audible,
        "flatness": np.sqrt(2 * analysis.flatness) * audible,
        "flux": analysis.flux / _top(analysis.flux, audible, 1),
        "pitch": 0.5 + (held - (low + high) / 2) / max(high - low, 1),
        "onset": hits(analysis.onsets),
        "beat": hits(analysis.beats),
    }
    return {name: np.clip(track, 0, 1).astype(np.float32) for name, track in tracks.items()}


def _top(values: Samples, audible: Any, least: float) -> float:
    return max(float(np.quantile(values[audible], 0.98)), least) if audible.any() else least


def curve(track: Samples, rule: Follow) -> Samples:
    """`widgets/src/stage/ears.ts` does the same as a piece plays."""
    rise, fall = (
        1 - math.exp(-1 / (TRACK_RATE * seconds)) if seconds else 1
        for seconds in (rule.attack, rule.release)
    )
    smooth = accumulate(
        track.tolist(), lambda now, to: now + (to - now) * (rise if to > now else fall)
    )
    low, high = rule.low or 0, 1 if rule.high is None else rule.high
    return np.asarray(low + (high - low) * np.fromiter(smooth, np.float32), np.float32)
