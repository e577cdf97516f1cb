from liminal_nb import settings
from liminal_nb.core import Critique, Finding, Registry, skip_plugin, unknown

from . import _colour, _hearing, _layout, _motion, _typography
from ._critic import Critic
from ._evidence import Evidence
from ._weights import score_of, weights
from ._wishes import Wishes

GATES = {"lenient": 0.55, "moderate": 0.72, "strict": 0.88}
"""The score at which a piece is good enough to stop."""
WORTH_SAYING = 0.8

_BUILT_IN = [
    each for module in (_colour, _layout, _motion, _typography, _hearing) for each in module.CRITICS
]
registry: Registry[Critic] = Registry("critic", Critic, *_BUILT_IN)


def gate_named(name: str | None) -> float:
    name = name or settings.get("gate").value or "moderate"
    if name not in GATES:
        raise unknown("gate", name, GATES)
    return GATES[name]


def current_weights() -> dict[str, float]:
    return {"subject": 2, **{each.name: each.weight for each in registry}, **weights()}


def marks_of_the_brief(critique: Critique) -> dict[str, float]:
    asked = {"subject", *(each.name for each in registry if each.of_the_brief)}
    return {name: mark for name, mark in critique.marks.items() if name in asked}


def judge(evidence: Evidence, wishes: Wishes) -> Critique:
    """The score of a piece that works, and advice on it, the most pressing first."""
    senses = {"sight": evidence.shows, "hearing": evidence.audible}
    marks, advice = {}, {}
    for critic in (each for each in registry if senses[each.sense]):
        try:
            mark = critic.judge(evidence, wishes)
        except Exception as error:
            if critic in _BUILT_IN:
                raise
            skip_plugin(f"critic {critic.name!r}", error)
            continue
        if mark:
            marks[critic.name] = round(min(max(float(mark.value), 0), 1), 4)
            advice[critic.name] = mark.advice
    low = sorted((name for name in marks if marks[name] < WORTH_SAYING), key=marks.__getitem__)
    findings = tuple(Finding(name, "advice", advice[name]) for name in low)
    return Critique(score_of(marks, current_weights()), findings, marks)
