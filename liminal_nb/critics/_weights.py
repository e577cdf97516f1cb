"""How much each critic counts, and how that is fitted to one person's taste."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from liminal_nb import settings
from liminal_nb.core import InputError

LOWEST_MARK = 0.05
_SHARPNESS = 0.5
_PULL = 0.004
"""How strongly a weight is held to its default, so that a few ratings cannot throw it."""


@dataclass(frozen=True, repr=False)
class Calibration:
    weights: dict[str, float]
    before: float
    after: float
    """The share of the rated pairs that the score puts in the user's order."""

    def __repr__(self) -> str:
        changed = ", ".join(f"{name} {weight:.1f}" for name, weight in self.weights.items())
        return f"Agreement on these ratings: {self.before:.0%} before, {self.after:.0%} after.\nWeights: {changed}"


def weights() -> dict[str, float]:
    """The user's own weights, by critic."""
    setting = settings.get("critic_weights")
    try:
        return {
            name: max(float(weight), 0)
            for name, weight in json.loads(setting.value or "{}").items()
        }
    except (ValueError, TypeError, AttributeError):
        raise InputError(
            f'critic_weights ({setting.origin}) must look like {{"contrast": 2}}. Mend or remove it.'
        ) from None


def score_of(marks: Mapping[str, float], weight_of: Mapping[str, float]) -> float:
    """A product: no strength makes up for a piece that cannot be seen, and no critic dilutes another."""
    logs = (weight_of.get(name, 1) * np.log(max(mark, LOWEST_MARK)) for name, mark in marks.items())
    return round(float(np.exp(_SHARPNESS * sum(logs))), 3)


def calibrate(
    rated: Sequence[tuple[Mapping[str, float], float]], usual: Mapping[str, float]
) -> Calibration:
    """The weights under which the marks best put the pieces in the order of their ratings."""
    names = sorted({name for marks, _ in rated for name in marks})
    logs = np.log([[max(marks.get(name, 1), LOWEST_MARK) for name in names] for marks, _ in rated])
    gaps = np.array(
        [
            (logs[i] - logs[j]) * np.sign(rated[i][1] - rated[j][1])
            for i, j in combinations(range(len(rated)), 2)
            if rated[i][1] != rated[j][1]
        ]
    )
    if len(gaps) < 3:
        raise InputError("Calibration needs at least three working pieces with different ratings.")
    start = np.array([usual.get(name, 1) for name in names])
    fitted = start.copy()
    for _ in range(1500):  # Logistic regression on the pairs, with no weight below zero
        wrong = 1 / (1 + np.exp(np.clip(6 * gaps @ fitted, -30, 30)))
        fitted = np.maximum(
            fitted + 0.5 * (6 * wrong @ gaps / len(gaps) - _PULL * (fitted - start)), 0
        )
    before, after = (float(np.mean(gaps @ each > 0)) for each in (start, fitted))
    return Calibration(dict(zip(names, fitted.round(2).tolist(), strict=True)), before, after)
