import secrets
import time
from dataclasses import dataclass

from liminal_nb import guardrails
from liminal_nb.core import (
    Attempt,
    Brief,
    BrowserError,
    Critique,
    Event,
    Finding,
    InputError,
    ModelError,
    Outcome,
    Run,
    Still,
    emit,
    listen,
)

from ._proposers import Proposal, Proposer

MAX_ITERATIONS = 4
GATE = 0.75
"""The score at which a piece is good enough to stop."""


@dataclass(frozen=True)
class Result:
    run: Run
    still: Still | None
    """Of the best attempt."""


def iterate(brief: Brief, proposer: Proposer, max_iterations: int) -> Result:
    """Proposes, runs and critiques until a candidate passes the gate or the tries run out."""
    started = time.monotonic()
    attempts: list[Attempt] = []
    stills: dict[str, Still | None] = {}
    events: list[Event] = []
    outcome: Outcome = "best"
    problem = ""
    with listen(lambda event: None if event.passing else events.append(event)):
        try:
            for number in range(1, max_iterations + 1):
                emit("attempt", f"Attempt {number} of at most {max_iterations}", number=number)
                if not (proposal := proposer.propose(brief, attempts)):
                    break
                try:
                    critique, stills[proposal.code] = _judge(brief, proposal)
                except BrowserError as error:
                    problem = str(error)
                    # What is known to work beats what could not be run.
                    outcome = "cut-short" if any(each.usable for each in attempts) else "unchecked"
                    attempts.append(Attempt(proposal.code, None, proposal.note, proposal.stand_in))
                    break
                attempts.append(Attempt(proposal.code, critique, proposal.note, proposal.stand_in))
                _announce(critique, stills[proposal.code])
                if critique.score >= GATE:
                    outcome = "passed"
                    break
        except KeyboardInterrupt:
            outcome, problem = "interrupted", "The run was interrupted."
        except ModelError as error:
            outcome, problem = "cut-short", str(error)
    if outcome != "interrupted" and not any(attempt.usable for attempt in attempts):
        outcome = "failed"
    seconds = round(time.monotonic() - started, 3)
    run = Run(
        secrets.token_hex(8), brief.text, proposer.model, outcome, tuple(attempts), seconds,
        tuple(events), problem,
    )  # fmt: skip
    return Result(run, stills.get(run.best.code) if run.best else None)


def _judge(brief: Brief, proposal: Proposal) -> tuple[Critique, Still | None]:
    if proposal.flaw:
        return Critique(0.0, (proposal.flaw,)), None
    emit("render", "Running it")
    try:
        review = guardrails.review(brief.source(proposal.code), brief.history)
    except InputError as error:  # It is past a limit, which costs the candidate and not the run.
        return Critique(0.0, (Finding("refused", "error", str(error)),)), None
    return review.critique, review.still


def _announce(critique: Critique, still: Still | None) -> None:
    remark = f": {critique.findings[0]}" if critique.findings else ""
    emit("critique", f"It {critique.verdict}{remark}", score=critique.score, works=critique.works)
    if still and critique.works:
        emit("picture", passing=True, still=still, score=critique.score)
