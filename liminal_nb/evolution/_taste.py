from collections.abc import Sequence

import numpy as np

from ._search import Individual

_RIDGE = 0.05


def by_taste(
    candidates: Sequence[Individual], liked: Sequence[Individual], seen: Sequence[Individual]
) -> list[Individual]:
    """The likeliest to be liked first, by Fisher's discriminant between what was picked and all that was seen."""
    if not liked:
        return list(candidates)
    picked, everything = (
        np.array([each.trial.traits for each in group]) for group in (liked, seen)
    )
    spread = np.cov(everything.T, bias=True) + _RIDGE * np.eye(everything.shape[1])
    direction = np.linalg.solve(spread, picked.mean(axis=0) - everything.mean(axis=0))
    return sorted(candidates, key=lambda each: -float(direction @ each.trial.traits))
