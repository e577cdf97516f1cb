"""What a run adds to the project's experience."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from liminal_nb import brain, conversation
from liminal_nb.core import emit
from liminal_nb.store import Pattern

from ._state import Candidate, State

_MOST_LESSONS = 3
_NOT_OF_THE_DOMAIN = ("commitment", "unchanged")


def counts_of(state: State) -> Iterator[Pattern]:
    """Each fault that a model made, and whether each thing that it was reminded of helped."""
    for candidate in (
        each for each in state.candidates if each.task.model and each.attempt.critique
    ):
        if (fault := candidate.fault) and fault.rule not in _NOT_OF_THE_DOMAIN:
            yield replace(brain.pattern_of(state.brief.domain, fault), failures=1)
        for pattern in candidate.proposal.recalled:
            yield replace(pattern, failures=0, shown=1, helped=int(candidate.attempt.usable))


def lessons_of(state: State) -> list[Pattern]:
    """A lesson for each new fault whose fix has rendered. Until then, no call is spent on one."""
    known = {each.signature for each in state.patterns if each.lesson}
    found = {signature: draw for signature, draw in _to_draw(state) if signature not in known}
    lessons = conversation.branches(lambda draw: draw(), list(found.values())[:_MOST_LESSONS])
    for each in lessons:
        emit("lesson", f"Learned: {each.lesson}")
    return lessons


def _to_draw(state: State) -> Iterator[tuple[str, Callable[[], Pattern]]]:
    domain = state.brief.domain
    for working in (each for each in state.candidates if each.review and each.attempt.usable):
        if not (model := working.task.model):
            continue
        mended = working
        while (broken := _parent(mended)) and (fault := broken.fault):
            moved_on = not mended.fault or mended.fault.signature != fault.signature
            if (
                moved_on
                and broken.review
                and fault.rule not in _NOT_OF_THE_DOMAIN
                and mended.attempt.code
            ):
                codes = broken.attempt.code, mended.attempt.code
                yield fault.signature, partial(brain.lesson_from_fix, domain, fault, *codes, model)
            mended = broken
        if thought := brain.second_thought(domain, working.proposal.reasoning):
            yield thought.signature, partial(brain.lesson_from_thought, thought, model)


def _parent(candidate: Candidate) -> Candidate | None:
    return next(iter(candidate.task.parents), None)
