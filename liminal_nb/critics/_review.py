from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp, log

from liminal_nb import domains, stage
from liminal_nb.core import Critique, Finding, Source, Still

from ._evidence import Evidence
from ._failures import failures
from ._taste import registry
from ._wishes import Wishes

_PICTURE_SIZE = 512
_BUDGET_SECONDS = 20
_WORTH_SAYING = 0.8
_LOWEST_MARK = 0.05


@dataclass(frozen=True)
class Review:
    critique: Critique
    evidence: Evidence

    @cached_property
    def still(self) -> Still | None:
        return stage.still_of(self.evidence.frame) if len(self.evidence.capture.frames) else None


def review(source: Source, briefs: Iterable[str] = ()) -> Review:
    """Runs a piece and judges what it showed, against its briefs if it has any."""
    evidence = Evidence(stage.render(source, size=_PICTURE_SIZE, budget=_BUDGET_SECONDS))
    findings = failures(evidence)
    if any(finding.severity == "error" for finding in findings):
        return Review(Critique(0.0, tuple(findings)), evidence)

    if evidence.capture.cut_short:
        seconds = evidence.capture.times[-1]
        message = (
            f"Only its first {seconds:.2g} s were checked, as they took {_BUDGET_SECONDS} s to "
            "draw. Do less in each frame."
        )
        findings.append(Finding("slow", "warning", message))
    wishes = Wishes.after(briefs)
    wishes = replace(wishes, moving=wishes.moving and domains.registry[source.domain].moves)
    total = weights = 0.0
    for critic in registry:
        if mark := critic.judge(evidence, wishes):
            # A geometric mean: no strength makes up for a piece that cannot be seen.
            total += critic.weight * log(min(max(mark.value, _LOWEST_MARK), 1))
            weights += critic.weight
            if mark.value < _WORTH_SAYING:
                findings.append(Finding(critic.name, "advice", mark.advice))
    return Review(Critique(round(exp(total / weights), 3), tuple(findings)), evidence)
