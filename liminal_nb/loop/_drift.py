"""Notices a run that is getting nowhere, and changes something."""

from collections.abc import Iterator
from statistics import fmean
from typing import Literal

import numpy as np

from liminal_nb import critics, models
from liminal_nb.core import Recovery, emit

from ._state import Candidate, State

Change = Literal["temperature", "framing", "technique", "model"]

_THRESHOLD = 1
_PROGRESS = 0.02
_ALIKE_LEVELS = 0.6
# What each sign adds to the drift, and the changes that could answer it, the likeliest first
_SIGNS: dict[str, tuple[float, tuple[Change, ...]]] = {
    "a repeated error": (1, ("model", "technique", "temperature", "framing")),
    "falling fidelity to the brief": (1, ("framing", "model", "technique", "temperature")),
    "near-identical frames": (0.5, ("temperature", "technique", "model", "framing")),
    "failing tools": (0.5, ("framing", "model", "temperature")),
    "steps that change nothing": (0.2, ("framing", "model", "temperature")),
    "flat scores": (0.5, ("framing", "model", "technique", "temperature")),
}


def watch(state: State, best_before: Candidate | None) -> None:
    """Looks for signs of drift in this round's candidates."""
    if state.best and _gains_on(state.best, best_before):
        state.drift, state.causes = 0, []
        return
    drift(state, list(_signs(state, best_before)))


def drift(state: State, signs: list[str]) -> None:
    """Adds signs to the drift, and recovers if that crosses the threshold."""
    state.drift += sum(_SIGNS[each][0] for each in signs)
    state.causes += signs
    if signs:
        emit("drift", drift=state.drift, signs=signs)
    if state.drift >= _THRESHOLD:
        _recover(state, tuple(each for each in _SIGNS if each in state.causes))


def _gains_on(one: Candidate, other: Candidate | None) -> bool:
    return not other or one.standing > (other.attempt.reached, other.attempt.score + _PROGRESS)


def _signs(state: State, best: Candidate | None) -> Iterator[str]:
    latest = state.latest
    earlier = [each for each in state.candidates if each not in latest]
    seen = {each.fault.signature for each in earlier if each.fault}
    # Handing back what it was given repeats itself from the first.
    if all(
        each.fault and (each.fault.signature in seen or each.fault.rule == "unchanged")
        for each in latest
    ):
        yield "a repeated error"
    working = [each for each in latest if each.attempt.usable]
    if not (working and best):
        return
    if max(map(_fidelity, working)) < _fidelity(best) - 0.1:
        yield "falling fidelity to the brief"
    if all(any(_alike(each, other) for other in earlier) for each in working):
        yield "near-identical frames"
    yield "flat scores"


def _fidelity(candidate: Candidate) -> float:
    marks = critics.marks_of_the_brief(candidate.critique)
    return fmean(marks.values()) if marks else 1


def _alike(one: Candidate, other: Candidate) -> bool:
    first, second = one.likeness, other.likeness
    if first is None or second is None or first.shape != second.shape:
        return False
    return bool(np.abs(first - second).mean() < _ALIKE_LEVELS)


def _recover(state: State, causes: tuple[str, ...]) -> None:
    model = models.resolve(state.model) if state.model else None
    possible = {
        "model": len(state.models) > 1,
        "technique": not (state.brief.revises or state.is_tiny),
        "temperature": bool(model and model.abilities.temperature),
        "framing": bool(model and not state.times_changed("framing")),
    }
    options = (each for each in _SIGNS[causes[0]][1] if possible[each])
    if not (change := min(options, key=state.times_changed, default=None)):
        return
    if change == "model":
        state.models.pop(0)
    elif change == "temperature":
        state.temperature = 0.3 if state.temperature == 1 else 1
    state.recoveries.append(recovery := Recovery(state.round, causes, change))
    state.drift, state.causes = 0, []
    emit("recovery", str(recovery), change=change, causes=list(causes))
