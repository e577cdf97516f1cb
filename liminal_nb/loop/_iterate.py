import secrets
import time
from dataclasses import dataclass, replace

from liminal_nb import critics, guardrails, models, settings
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


@dataclass(frozen=True)
class Result:
    run: Run
    still: Still | None
    """Of the best attempt."""


def iterate(brief: Brief, proposer: Proposer, max_iterations: int, gate: float) -> Result:
    """Proposes, runs and critiques until a candidate passes the gate or the tries run out."""
    started = time.monotonic()
    attempts: list[Attempt] = []
    stills: dict[str, Still | None] = {}
    events: list[Event] = []
    outcome: Outcome = "best"
    problem = ""
    with (
        listen(lambda event: None if event.passing else events.append(event)),
        guardrails.supervising(),
    ):
        try:
            for number in range(1, max_iterations + 1):
                emit("attempt", f"Attempt {number} of at most {max_iterations}", number=number)
                if not (proposal := proposer.propose(brief, attempts)):
                    break
                attempt = Attempt(proposal.code, None, proposal.note, proposal.stand_in)
                try:
                    critique, review = _judge(brief, proposal, proposer.model)
                except BrowserError as error:
                    problem = str(error)
                    # What is known to work beats what could not be run.
                    outcome = "cut-short" if any(each.usable for each in attempts) else "unchecked"
                    attempts.append(attempt)
                    break
                attempts.append(attempt := replace(attempt, critique=critique))
                stills[proposal.code] = review.still if review else None
                _announce(critique, stills[proposal.code])
                if not (review and critique.works):
                    continue
                good = critique.score >= gate and all(
                    each.rule != "off-brief" for each in critique.findings
                )
                speaker = _speaker(proposer.model, needed=not good and number < max_iterations)
                verdict = critics.convene(critique, review.evidence, brief.history, gate, speaker)
                attempts[-1] = replace(attempt, verdict=verdict, passed=good and verdict.accepted)
                if attempts[-1].passed:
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
    on_the_way = (Finding(**each.data["finding"]) for each in events if each.kind == "guardrail")
    run = replace(run, findings=(*dict.fromkeys(on_the_way), *guardrails.findings_on("run", run)))
    return Result(run, stills.get(run.best.code) if run.best else None)


def _judge(
    brief: Brief, proposal: Proposal, model: str | None
) -> tuple[Critique, guardrails.Review | None]:
    if proposal.flaw:
        return Critique(0.0, (proposal.flaw,)), None
    emit("render", "Running it")
    try:
        # Beside a model's time, a closer look costs nothing.
        review = guardrails.review(
            brief.source(proposal.code),
            brief.history,
            generated=True,
            thorough=bool(model),
            model=model or "none",
        )
    except InputError as error:  # It is past a limit, which costs the candidate and not the run.
        return Critique(0.0, (Finding("refused", "error", str(error)),)), None
    return review.critique, review


def _speaker(model: str | None, *, needed: bool) -> str:
    """Who speaks for the board. It takes six calls, so the writer does only where that could help."""
    if model and settings.get(models.setting_names("evaluator")[0]).value:
        return model
    evaluator = critics.evaluator(model) if model and needed else None
    return model if model and evaluator and evaluator.tier == "large" else "none"


def _announce(critique: Critique, still: Still | None) -> None:
    remark = f": {critique.findings[0]}" if critique.findings else ""
    emit("critique", f"It {critique.verdict}{remark}", score=critique.score, works=critique.works)
    if still and critique.works:
        emit("picture", passing=True, still=still, score=critique.score)
