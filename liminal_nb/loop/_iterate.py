import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from liminal_nb import conversation, guardrails
from liminal_nb.core import (
    MILESTONES,
    Attempt,
    Brief,
    BrowserError,
    BudgetError,
    Event,
    Finding,
    ModelError,
    Outcome,
    Run,
    Still,
    emit,
    listen,
)
from liminal_nb.store import Pattern

from . import _contracts, _drift, _learning
from ._contracts import ALL
from ._modes import Mode, verdict_of_the_board
from ._proposing import propose
from ._state import Candidate, State, Task

MAX_ITERATIONS = 4


@dataclass(frozen=True)
class Result:
    run: Run
    still: Still | None
    """Of the best attempt."""
    learned: list[Pattern]


def iterate(
    brief: Brief,
    mode: Mode,
    *,
    models: Sequence[str],
    patterns: Sequence[Pattern],
    rounds: int,
    gate: float,
    random: Random,
) -> Result:
    """Proposes, runs and critiques until a candidate passes the gate, or the rounds or the budget run out."""
    state = State(brief, gate, rounds, random, list(models), list(patterns))
    events: list[Event] = []
    lessons: list[Pattern] = []
    with (
        listen(lambda event: None if event.passing else events.append(event)),
        guardrails.supervising(),
    ):
        try:
            outcome, problem = _rounds(state, mode)
            lessons = _learning.lessons_of(state)
        except KeyboardInterrupt:
            outcome, problem = "interrupted", "The run was interrupted."
    run = Run(
        secrets.token_hex(8), brief.text, next(iter(models), None), outcome,
        tuple(each.attempt for each in state.candidates), state.uptime, tuple(events), problem,
        mode=mode.name, strategy=mode.strategy, commitments=tuple(each.words for each in state.commitments),
        recoveries=tuple(state.recoveries), kept=state.candidates.index(state.best) if state.best else None,
    )  # fmt: skip
    if outcome != "interrupted" and not run.best:
        run = replace(run, outcome="failed")
    on_the_way = (Finding(**each.data["finding"]) for each in events if each.kind == "guardrail")
    run = replace(run, findings=(*dict.fromkeys(on_the_way), *guardrails.findings_on("run", run)))
    review = next((each.review for each in state.candidates if each.attempt is run.best), None)
    return Result(run, review.still if review else None, [*_learning.counts_of(state), *lessons])


def _rounds(state: State, mode: Mode) -> tuple[Outcome, str]:
    try:
        state.commitments = _contracts.commitments_of(state.brief)
        while state.round < state.rounds:
            state.round += 1
            if not (tasks := mode.tasks(state)):
                break
            best_before, word = state.best, "Round" if len(tasks) > 1 else "Attempt"
            emit("attempt", f"{word} {state.round} of at most {state.rounds}", number=state.round)
            state.beat()
            try:
                _make(tasks, state)
            except ModelError:
                _settle(state, mode)  # What the others made was paid for.
                raise
            _settle(state, mode)
            if state.best and state.best.attempt.passed and state.round >= mode.least_rounds:
                break
            if state.round < state.rounds:
                _drift.watch(state, best_before)
    except BrowserError as error:
        # What is known to work beats what could not be run.
        return "cut-short" if state.best else "unchecked", str(error)
    except BudgetError as error:
        return _how_far(state), str(error)
    except ModelError as error:
        return "cut-short", str(error)
    return _how_far(state), ""


def _how_far(state: State) -> Outcome:
    return "passed" if state.best and state.best.attempt.passed else "best"


def _make(tasks: list[Task], state: State) -> None:
    """Each candidate is run as soon as it is written, while the others still are."""
    made: dict[int, Candidate] = {}
    failures: list[ModelError] = []

    def make(place: int) -> None:
        task = tasks[place]
        try:
            proposal = propose(task, state)
            attempt = Attempt(
                proposal.code, None, proposal.note, proposal.stand_in, round=state.round, model=task.model,
                persona=task.persona.name if task.persona else None,
                parents=tuple(map(state.candidates.index, task.parents)),
            )  # fmt: skip
            candidate = Candidate(task, proposal, attempt)
            try:
                _contracts.judge(candidate, state)
            except BrowserError:
                made[place] = candidate  # It can still be shown, as unchecked.
                raise
            made[place] = candidate
            _announce(candidate)
        except ModelError as error:
            failures.append(error)

    try:
        if len(tasks) > 1:
            conversation.branches(make, range(len(tasks)))
        else:
            make(0)
    finally:
        state.candidates += [candidate for _, candidate in sorted(made.items())]
    # One member's failure is only its own, but the budget is everyone's.
    if fatal := [each for each in failures if isinstance(each, BudgetError) or not made]:
        raise fatal[0]


def _settle(state: State, mode: Mode) -> None:
    """The best so far meets this round's candidates, and gives way only to a better one."""
    holder = state.best
    while True:
        new = [
            each
            for each in state.latest
            if each.attempt.usable and each.attempt.round == state.round
        ]
        if not new:
            return
        field = [holder, *new] if holder else new
        furthest = max(each.attempt.reached for each in field)
        pick = mode.choose([each for each in field if each.attempt.reached == furthest], state)
        if pick is holder:
            return
        if _contracts.verify(pick, state):
            break
    state.best = pick
    try:
        verdict = mode.discuss(pick, state)
    except BudgetError:
        verdict = verdict_of_the_board(pick, state, "none")
    reached = min(furthest, ALL if verdict.accepted else ALL - 1)
    pick.attempt = replace(pick.attempt, verdict=verdict, reached=reached, passed=reached == ALL)
    if holder and reached < furthest and holder.standing > pick.standing:
        state.best = holder
    for name in MILESTONES[holder.attempt.reached if holder else 0 : state.best.attempt.reached]:
        emit("milestone", milestone=name)
    if state.best.review and (still := state.best.review.still):
        emit("picture", passing=True, still=still)


def _announce(candidate: Candidate) -> None:
    critique, persona = candidate.critique, candidate.attempt.persona
    remark = f": {critique.findings[0]}" if critique.findings else ""
    subject = f"{persona}'s" if persona else "It"
    emit(
        "critique",
        f"{subject} {critique.verdict}{remark}",
        score=critique.score,
        works=critique.works,
    )
