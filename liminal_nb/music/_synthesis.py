"""A soft keyboard and a drum kit, so that a phrase can be heard without a browser."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from liminal_nb.core import InputError, limits

from ._phrase import Phrase

Samples = NDArray[np.float32]

_RELEASE = 0.12
_LONGEST_NOTE = 10
# The skin's pitch in hertz and its decay in seconds, then the rattle's level and decay
_KIT = {
    "bd": (52, 0.13, 0.03, 0.004), "lt": (95, 0.12, 0.05, 0.01), "mt": (135, 0.1, 0.05, 0.01),
    "ht": (185, 0.09, 0.05, 0.01), "perc": (320, 0.05, 0.05, 0.01), "rim": (900, 0.012, 0.2, 0.004),
    "cb": (680, 0.06, 0.05, 0.005), "sd": (190, 0.04, 0.35, 0.05), "cp": (0, 1, 0.4, 0.035),
    "hh": (0, 1, 0.2, 0.014), "sh": (0, 1, 0.12, 0.025), "tb": (0, 1, 0.2, 0.04),
    "oh": (0, 1, 0.18, 0.1), "rd": (0, 1, 0.1, 0.2), "cr": (0, 1, 0.2, 0.35),
}  # fmt: skip


def as_audio(phrase: Phrase, rate: int) -> Samples:
    if phrase.seconds > limits.SOUND_SECONDS:
        raise InputError(f"Sound can last {limits.SOUND_SECONDS} s at most. Use a shorter phrase.")
    beat = 60 / phrase.tempo
    mix = np.zeros(round((phrase.seconds + _RELEASE) * rate), np.float32)
    for each in phrase.strokes:
        held = round(min(each.length * beat, _LONGEST_NOTE), 3)
        sound = _hit(each.drum, rate) if each.drum else _key(each.note.frequency, held, rate)
        place = mix[round(each.start * beat * rate) :][: len(sound)]
        place += each.velocity * sound[: len(place)]
    mix *= 0.9 / max(float(np.abs(mix).max()), 0.9)
    return mix


@lru_cache(maxsize=128)
def _key(frequency: float, held: float, rate: int) -> Samples:
    time = np.arange(round((held + _RELEASE) * rate)) / rate
    wave = np.zeros_like(time)
    for harmonic in range(1, min(6, int(rate / 2 / frequency) + 1)):
        fading = np.exp(-time * 0.7 * harmonic**1.4) / harmonic**1.6
        wave += fading * np.sin(2 * np.pi * frequency * harmonic * time)
    envelope = np.interp(time, [0, 0.004, max(held, 0.005), held + _RELEASE], [0, 1, 1, 0])
    return (0.25 * wave * envelope).astype(np.float32)


@lru_cache(maxsize=32)
def _hit(drum: str, rate: int) -> Samples:
    pitch, ring, rattle, decay = _KIT[drum]
    time = np.arange(round(6 * max(ring * bool(pitch), decay) * rate)) / rate
    # A struck skin starts sharp and falls to its pitch.
    turns = pitch * (time + 0.03 * (1 - np.exp(-time / 0.02)))
    hiss = np.diff(np.random.default_rng(0).uniform(-1, 1, len(time) + 1))
    sound = 0.7 * np.sin(2 * np.pi * turns) * np.exp(-time / ring)
    return np.asarray(sound + rattle * hiss * np.exp(-time / decay), np.float32)
