from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from liminal_nb import critics, domains, stage
from liminal_nb.core import Critique, Finding, Source, Still
from liminal_nb.critics import Evidence, Wishes
from liminal_nb.store import fingerprint

from ._enforcing import findings_on
from ._health import BUDGET_SECONDS
from ._redaction import redacted
from ._registry import table

_PICTURE_SIZE = 512
_EDITION = 2
"""Raise it when the critics or guardrails change, so that stored critiques are made again."""
_CAUSES = ("missing-file", "network")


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


def rules_in_force() -> str | None:
    """None while the user's own guardrails are in force, whose code may have changed."""
    rows = table()
    if any(row.is_the_users for row in rows):
        return None
    return fingerprint(
        edition=_EDITION,
        rows=[(row.id, row.settings) for row in rows],
        weights=critics.current_weights(),
    )


def review(
    source: Source,
    briefs: Sequence[str] = (),
    *,
    generated: bool = False,
    thorough: bool = False,
    model: str | None = "none",
) -> Review:
    """Runs a piece and judges what it showed and played, against its briefs if it has any.

    A `thorough` one glimpses every frame, and lets the piece run on. `model` looks, if it can see.
    """
    capture = stage.render(
        source, size=_PICTURE_SIZE, budget=BUDGET_SECONDS, look="thorough" if thorough else "quick"
    )
    shares = next(row.options["data_frames"] for row in table() if row.id == "M12")
    if source.canvas.data:
        capture = redacted(capture, source.code)
    evidence = Evidence(
        source, capture, generated=generated, private=bool(source.canvas.data and not shares)
    )
    findings = findings_on("piece", evidence)
    critique = Critique(0.0)
    if not any(finding.severity == "error" for finding in findings):
        wishes = Wishes.after(briefs)
        wishes = replace(wishes, moving=wishes.moving and domains.registry[source.domain].moves)
        if not domains.registry[source.domain].takes_colour:
            wishes = replace(wishes, colours=(), refused_colours=(), tone=0, quoted="")
        critique = critics.judge(evidence, wishes)
        if model != "none" and critics.can_see(model):
            critique = critics.with_a_look(critique, evidence, briefs, model)
        findings += findings_on("critique", critique)
    ordered = tuple(sorted([*findings, *critique.findings], key=_urgency))
    described = critics.describe(evidence)
    return Review(
        replace(critique, findings=ordered, description=described, rules=rules_in_force()), evidence
    )


def _urgency(finding: Finding) -> tuple[int, bool]:
    # What could not be fetched is the likeliest cause of any other failure.
    return ("error", "warning", "advice").index(finding.severity), finding.rule not in _CAUSES
