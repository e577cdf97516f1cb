"""Holds a candidate to its milestones and commitments, on the evidence of a render."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from liminal_nb import critics, domains, guardrails
from liminal_nb.core import MILESTONES, Brief, BrowserError, Critique, Finding, InputError, emit
from liminal_nb.critics import Commitment, Evidence

from ._state import Candidate, State

ALL = len(MILESTONES)
_EMPTY = ("blank", "silent")
_OFF_BRIEF = ("commitment", "off-brief", "overreach")
_ASKS_FOR_MUCH = re.compile(
    r"\b(?:complete|entire|total|different|rewrit|redo|scratch|start over|into an?\b|instead|replac|"
    r"simpl|short|remov|delet|drop|without|only|no )"
)
_MOST_COMPARED = 2000


def commitments_of(brief: Brief) -> list[Commitment]:
    """The brief's own, and those of earlier briefs that the artist has not since broken by hand."""
    domain = domains.registry[brief.domain]
    standing, own = (critics.commitments(each, domain) for each in (brief.history, [brief.text]))
    if not brief.revises or standing == own:
        return standing
    try:
        before = guardrails.review(brief.source(brief.revises.code)).evidence
    except BrowserError:
        return standing
    return [each for each in standing if each in own or not each.breach(before)]


def judge(candidate: Candidate, state: State) -> None:
    proposal = candidate.proposal
    if proposal.flaw:
        return _mark(candidate, Critique(0.0, (proposal.flaw,)), state)
    emit("render", "Running it")
    source, seer = state.brief.source(proposal.code), candidate.task.model or "none"
    try:
        review = guardrails.review(source, state.brief.history, generated=True, model=seer)
    except InputError as error:  # It is past a limit, which costs the candidate and not the run.
        return _mark(candidate, Critique(0.0, (Finding("refused", "error", str(error)),)), state)
    candidate.review, critique = review, review.critique
    if critique.works:
        more = list(_breaches(review.evidence, state))
        more += _overreach(state.brief, proposal.code) if candidate.task.model else ()
        critique = _with(critique, more)
    return _mark(candidate, critique, state)


def verify(candidate: Candidate, state: State) -> bool:
    """Runs a model's winner again, watching every frame and letting it run on.

    The composer's code has already been run as it stands, and has no late surprises.
    """
    if not candidate.verified and candidate.task.model:
        source = state.brief.source(candidate.attempt.code)
        again = guardrails.review(source, generated=True, thorough=True)
        known = {each.rule for each in candidate.critique.findings}
        found = [
            each for each in again.critique.findings if each.guardrail and each.rule not in known
        ]
        critique = _with(candidate.critique, found)
        _mark(candidate, critique, state)
        emit(
            "verify",
            "" if critique.works else f"On a closer look: {critique.errors[0]}",
            works=critique.works,
        )
    candidate.verified = True
    return candidate.attempt.usable


def _with(critique: Critique, findings: list[Finding]) -> Critique:
    merged = sorted([*findings, *critique.findings], key=lambda each: each.severity != "error")
    critique = replace(critique, findings=tuple(merged))
    return critique if critique.works else replace(critique, score=0.0)


def _mark(candidate: Candidate, critique: Critique, state: State) -> None:
    errors = {each.rule for each in critique.errors}
    contracts = (
        errors <= {*_EMPTY, *_OFF_BRIEF},
        errors.isdisjoint(_EMPTY),
        not any(each.rule in _OFF_BRIEF for each in critique.findings),
        critique.score >= state.gate,
    )
    reached = (*contracts, False).index(False)
    candidate.attempt = replace(candidate.attempt, critique=critique, reached=reached)


def _breaches(evidence: Evidence, state: State) -> Iterator[Finding]:
    for each in state.commitments:
        if measured := each.breach(evidence):
            emit("commitment", commitment=each.words, kept=False)
            yield Finding(
                "commitment", "error", f"It breaks a commitment: {each.words}. {measured}"
            )


def share_kept(before: str, after: str) -> float:
    """Of the words."""
    old, new = (Counter(re.findall(r"\w+", each)) for each in (before, after))
    return (old & new).total() / old.total() if old else 1


def _overreach(brief: Brief, code: str) -> Iterator[Finding]:
    """A refinement that changes far more than it was asked to."""
    if not brief.revises or _ASKS_FOR_MUCH.search(brief.text.lower()):
        return
    if (kept := share_kept(brief.revises.code, code)) < 0.5:
        message = f"Only {kept:.0%} of the piece is left. Start from the piece, and change only what was asked."
        yield Finding("overreach", "warning", message)
        return
    lines = [each.strip() for each in code.splitlines()[:_MOST_COMPARED]]
    if lost := next(
        (each for each in brief.by_hand[:40] if not get_close_matches(each, lines, 1)), None
    ):
        yield Finding(
            "overreach", "warning", f"The artist's own line is gone. Put it back: {lost[:200]}"
        )
