from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from liminal_nb import critics, domains, stage
from liminal_nb.core import Critique, Finding, Registry, Source, Still, skip_plugin
from liminal_nb.critics import Evidence, Wishes

from ._builtin import BUDGET_SECONDS, GUARDRAILS
from ._guardrail import Guardrail

_PICTURE_SIZE = 512

registry: Registry[Guardrail] = Registry("guardrail", Guardrail, *GUARDRAILS)


@dataclass(frozen=True)
class Review:
    critique: Critique
    evidence: Evidence

    @cached_property
    def still(self) -> Still | None:
        evidence = self.evidence
        if evidence.shows:
            return stage.still_of(evidence.frame)
        return stage.waveform_of(evidence.capture.audio) if evidence.sounds else None


def review(source: Source, briefs: Iterable[str] = ()) -> Review:
    """Runs a piece and judges what it showed and played, against its briefs if it has any."""
    evidence = Evidence(source, stage.render(source, size=_PICTURE_SIZE, budget=BUDGET_SECONDS))
    findings: list[Finding] = []
    for guardrail in registry:
        try:
            findings += guardrail.check(evidence)
        except Exception as error:
            if guardrail in GUARDRAILS:
                raise  # Without it, a broken piece could be called working.
            skip_plugin(f"guardrail {guardrail.name!r}", error)
    if any(finding.severity == "error" for finding in findings):
        return Review(Critique(0.0, tuple(findings)), evidence)
    wishes = Wishes.after(briefs)
    wishes = replace(wishes, moving=wishes.moving and domains.registry[source.domain].moves)
    taste = critics.judge(evidence, wishes)
    return Review(Critique(taste.score, (*findings, *taste.findings)), evidence)
