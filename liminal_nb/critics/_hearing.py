"""The critics of sound."""

from collections.abc import Iterable

import numpy as np

from liminal_nb import music

from ._critic import Critic, Mark, falling, rising
from ._evidence import Evidence
from ._wishes import Wishes

_MODES = ("major", "harmonic minor", "melodic minor")


def _loudness(evidence: Evidence, wishes: Wishes) -> Mark:
    level = float(np.quantile(evidence.levels, 0.9))
    return Mark(
        rising(level + 60, 14 if wishes.volume < 0 else 22) ** 2,
        f"Even its louder parts are at {level:.0f} dBFS. Raise the gain.",
    )


def _clipping(evidence: Evidence, wishes: Wishes) -> Mark:
    size = np.abs(evidence.capture.audio)
    # Sound that was clipped and then turned down sits on its own peak.
    over = size >= min(1, size.max() * 0.9999)
    share = float(over.mean()) * (1 if size.max() >= 1 else float(over.mean() > 0.01) / 4)
    first = over.any(axis=0).argmax() / evidence.capture.sample_rate
    return Mark(
        1 / (1 + 200 * share),
        f"{over.mean():.1%} of its samples clip, the first at {first:.1f} s. Lower the gain.",
    )


def _gaps(evidence: Evidence, wishes: Wishes) -> Mark:
    heard = evidence.levels > -60
    return Mark(
        rising(float(heard.mean()), 0.12 if wishes.density < 0 else 0.3),
        f"It sounds for {heard.mean():.0%} of the time, and last at {(len(heard) - heard[::-1].argmax()) / 10:.1f} s. "
        "Let it repeat, or ring longer.",
    )


def _pulse(evidence: Evidence, wishes: Wishes) -> Mark | None:
    audio, rate = evidence.capture.audio[0], evidence.capture.sample_rate
    if not wishes.danceable or len(audio) < 3 * rate:
        return None
    hop = rate // 100
    power = np.square(audio[: len(audio) // hop * hop]).reshape(-1, hop).mean(axis=1)
    level = np.sqrt(np.convolve(power, np.hanning(9) / 4, "same"))
    # A held note wavers a little, which is no attack.
    attacks = np.maximum(np.diff(level) - 0.03 * level.mean(), 0)
    attacks -= attacks.mean()
    alike = np.correlate(attacks, attacks, "full")[len(attacks) - 1 :]
    lags = np.arange(25, min(len(alike) // 2, 400))
    steadiness = float((alike[lags] / (1 - lags / len(alike))).max() / (alike[0] + 1e-12))
    return Mark(
        rising(steadiness - 0.15, 0.22),
        f"The brief asks for a beat, and its attacks repeat by only {steadiness:.0%}. Put a drum on each beat.",
    )


def strays(evidence: Evidence, key: Iterable[music.Note]) -> tuple[float, str]:
    """The share of the notes that are outside a key, and the commonest of them."""
    notes = evidence.notes.copy()
    notes[[each.midi % 12 for each in key]] = 0
    worst = sorted(each for each in np.argsort(-notes)[:4] if notes[each])
    return float(notes.sum() / evidence.notes.sum()), ", ".join(
        music.note(int(each)).name for each in worst
    )


def _key(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if not (wishes.tonic and evidence.notes.any()):
        return None
    key = music.scale(wishes.tonic, wishes.mode)
    share, names = strays(evidence, key)
    return Mark(
        (1 - share) ** (8 if evidence.capture.score else 2),
        f"{share:.0%} of its notes ({names}) are not in {key.name}. Use {' '.join(each.name for each in key)}.",
    )


def _consonance(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if wishes.tonic or wishes.mode or wishes.dissonant or not evidence.notes.any():
        return None
    shapes = {mode: [each.midi % 12 for each in music.scale("C", mode)] for mode in _MODES}
    _, tonic, mode = max(
        (np.roll(evidence.notes, -tonic)[shape].sum(), tonic, mode)
        for mode, shape in shapes.items()
        for tonic in range(12)
    )
    key = music.scale(music.note(60 + tonic, flats=True), mode)
    share, names = strays(evidence, key)
    return Mark(
        falling(share, 0.2 if evidence.capture.score else 0.4),
        f"{share:.0%} of its notes ({names}) fall outside even the nearest key, {key.name}. Keep to one scale.",
    )


def _tempo(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if not (wishes.tempo and (score := evidence.capture.score)):
        return None
    return Mark(
        float(abs(score.tempo / wishes.tempo - 1) < 0.01),
        f"It plays at {score.tempo:.4g} bpm, and the brief asks for {wishes.tempo:g}. Set the tempo.",
    )


CRITICS = (
    Critic("loudness", _loudness, sense="hearing"),
    Critic("clipping", _clipping, weight=1.5, sense="hearing"),
    Critic("gaps", _gaps, sense="hearing"),
    Critic("consonance", _consonance, sense="hearing"),
    Critic("pulse", _pulse, sense="hearing", of_the_brief=True),
    Critic("key", _key, weight=2, sense="hearing", of_the_brief=True),
    Critic("tempo", _tempo, sense="hearing", of_the_brief=True),
)
