from math import exp, log

from liminal_nb.core import Critique, Finding, Registry, skip_plugin

from . import _hearing, _seeing
from ._critic import Critic
from ._evidence import Evidence
from ._wishes import Wishes

_WORTH_SAYING = 0.8
_LOWEST_MARK = 0.05

registry: Registry[Critic] = Registry("critic", Critic, *_seeing.CRITICS, *_hearing.CRITICS)


def judge(evidence: Evidence, wishes: Wishes) -> Critique:
    """The score of a piece that works, and advice on it."""
    senses = {"sight": evidence.shows, "hearing": evidence.audible}
    findings = []
    total = weights = 0.0
    for critic in (each for each in registry if senses[each.sense]):
        try:
            mark = critic.judge(evidence, wishes)
        except Exception as error:
            skip_plugin(f"critic {critic.name!r}", error)
            continue
        if mark:
            # A geometric mean: no strength makes up for a piece that cannot be seen.
            total += critic.weight * log(min(max(mark.value, _LOWEST_MARK), 1))
            weights += critic.weight
            if mark.value < _WORTH_SAYING:
                findings.append(Finding(critic.name, "advice", mark.advice))
    return Critique(round(exp(total / weights), 3), tuple(findings))
