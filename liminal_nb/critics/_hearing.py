"""The critics of sound."""

import numpy as np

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


CRITICS = (
    Critic("loudness", _loudness, sense="hearing"),
    Critic("clipping", _clipping, sense="hearing"),
    Critic("gaps", _gaps, sense="hearing"),
)
