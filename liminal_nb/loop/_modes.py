"""Who makes each round's candidates, who picks among them, and who has the last word."""

from contextlib import suppress

from liminal_nb import critics, models, settings
from liminal_nb.core import ModelError, Verdict, emit

from ._contracts import ALL
from ._state import Candidate, State, Task

_DRAFTS = 2


class Mode:
    """Unless it is extended, one author, who mends what is broken and otherwise improves the best so far."""

    name = "single"
    strategy: str | None = None
    least_rounds = 1

    def tasks(self, state: State) -> list[Task]:
        last = state.candidates[-1] if state.candidates else None
        if last and state.brief.revises and not state.model:
            return []  # The composer reads a refinement in only one way.
        # A tiny model seldom mends a fault, and often draws at a fresh try.
        parent = last if last and last.fault and not state.is_tiny else state.best
        if state.recovering:
            parent = None if state.recoveries[-1].change == "technique" else state.best
        return [Task(state.model, state.random, (parent,) if parent else ())]

    def choose(self, contenders: list[Candidate], state: State) -> Candidate:
        """Among candidates that have reached the same milestone, the oldest first."""
        return max(contenders, key=lambda each: each.attempt.score)

    def discuss(self, candidate: Candidate, state: State) -> Verdict:
        # The board takes six calls, so a model speaks for it only where that could help.
        needed = candidate.attempt.reached < ALL and state.round < state.rounds
        return verdict_of_the_board(candidate, state, speaker(state, needed=needed))


class Collab(Mode):
    """A fast model drafts. A strong one reviews a draft that measures well, or takes over."""

    name = "collab"

    def __init__(self, strong: str) -> None:
        self._strong = strong

    def tasks(self, state: State) -> list[Task]:
        if state.model != self._strong and state.round > min(_DRAFTS, max(state.rounds - 1, 1)):
            state.models[:] = [self._strong]
        if state.model == self._strong and all(
            each.task.model != self._strong for each in state.candidates
        ):
            emit(
                "handover", f"No draft has passed, so {self._strong} takes over", model=self._strong
            )
        return super().tasks(state)

    def discuss(self, candidate: Candidate, state: State) -> Verdict:
        if (
            candidate.review
            and candidate.attempt.reached == ALL
            and candidate.task.model != self._strong
        ):
            with suppress(ModelError):  # The draft is no worse for that, and M15 reports it.
                evidence, briefs = candidate.review.evidence, state.brief.history
                return critics.second_opinion(candidate.critique, evidence, briefs, self._strong)
        return verdict_of_the_board(candidate, state, "none")


def verdict_of_the_board(candidate: Candidate, state: State, model: str) -> Verdict:
    assert candidate.review
    return critics.convene(
        candidate.critique, candidate.review.evidence, state.brief.history, state.gate, model
    )


def speaker(state: State, *, needed: bool) -> str:
    """The run's model, if the user named an evaluator or it is large enough to be one."""
    model = state.model
    if model and settings.get(models.setting_names("evaluator")[0]).value:
        return model
    evaluator = critics.evaluator(model) if model and needed else None
    return model if model and evaluator and evaluator.tier == "large" else "none"
