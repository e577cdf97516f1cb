"""The critics of sound."""

import numpy as np

from liminal_nb import music

from ._critic import Critic, Mark
from ._evidence import Evidence
from ._wishes import Wishes


def _loudness(evidence: Evidence, wishes: Wishes) -> Mark:
    level = float(np.quantile(evidence.levels, 0.9))
    return Mark(
        (level + 60) / 25, f"Even its louder parts are at {level:.0f} dBFS. Raise the gain."
    )


def _clipping(evidence: Evidence, wishes: Wishes) -> Mark:
    audio = evidence.capture.audio
    share = float(np.mean(np.abs(audio) > 1))
    return Mark(1 / (1 + 200 * share), f"{share:.1%} of its samples clip. Lower the gain.")


def _gaps(evidence: Evidence, wishes: Wishes) -> Mark:
    share = float(np.mean(evidence.levels > -60))
    enough = 0.15 if wishes.density < 0 else 0.4
    return Mark(
        share / enough, f"It sounds for {share:.0%} of the time. Let it repeat, or ring longer."
    )


def _key(evidence: Evidence, wishes: Wishes) -> Mark | None:
    score = evidence.capture.score
    notes = [each for each in score.notes if not each.drum] if score else []
    if not (wishes.tonic and notes):
        return None
    key = music.scale(wishes.tonic, wishes.mode)
    strays = [each for each in notes if music.note(round(each.midi) % 12) not in key]
    share = len(strays) / len(notes)
    names = ", ".join(dict.fromkeys(music.note(round(each.midi) % 12).name for each in strays))
    return Mark(
        (1 - share) ** 8,
        f"{share:.0%} of its notes ({names}) are not in {key.name}. "
        f"Use {' '.join(each.name for each in key)}.",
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
    Critic("clipping", _clipping, sense="hearing"),
    Critic("gaps", _gaps, sense="hearing"),
    Critic("key", _key, weight=2, sense="hearing"),
    Critic("tempo", _tempo, sense="hearing"),
)
