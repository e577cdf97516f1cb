"""Personas who work at once, and then vote blind on what was rendered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256
from random import Random
from typing import Literal

from liminal_nb import conversation, critics
from liminal_nb.brain import Persona
from liminal_nb.core import Ballot, ModelError, emit, guard

from ._modes import Mode, speaker
from ._state import Candidate, State, Task

Parents = Callable[[list[Candidate], Candidate, Candidate], Sequence[Candidate]]
"""From the working candidates, the best first, and a member's own and its neighbour's last ones."""

STRATEGIES: dict[str, Parents] = {
    "competitive": lambda ranked, own, neighbour: ranked[:1],
    "hybrid": lambda ranked, own, neighbour: ranked[:2],
    "ring": lambda ranked, own, neighbour: [neighbour],
    "mesh": lambda ranked, own, neighbour: [
        own,
        *(each for each in ranked[::-1] if each is not own),
    ],
}
_CARING = 3


class Swarm(Mode):
    name = "swarm"
    least_rounds = 2
    """In the first, nobody has yet built on anybody's work."""

    def __init__(self, personas: Sequence[Persona], strategy: str) -> None:
        self._personas, self.strategy, self._parents = personas, strategy, STRATEGIES[strategy]

    def tasks(self, state: State) -> list[Task]:
        return [
            Task(
                state.model,
                Random(state.random.random()),
                tuple(self._parents_for(place, state)),
                persona,
            )
            for place, persona in enumerate(self._personas)
        ]

    def _parents_for(self, place: int, state: State) -> Sequence[Candidate]:
        best, last = state.best, {each.task.persona: each for each in state.latest}
        own, neighbour = (last.get(self._personas[each]) for each in (place, place - 1))
        if state.recovering:
            return [best] if best and state.recoveries[-1].change != "technique" else []
        if not best:
            return [own] if own else []
        working = [each for each in last.values() if each.attempt.usable and each is not best]
        working.sort(key=lambda each: (each.attempt.votes, each.standing), reverse=True)
        own, neighbour = (each if each and each.attempt.code else best for each in (own, neighbour))
        return self._parents([best, *working], own, neighbour)

    def choose(self, contenders: list[Candidate], state: State) -> Candidate:
        if len(contenders) == 1:
            return contenders[0]
        # In an order that says nothing of who made each, or when
        listed = sorted(
            contenders, key=lambda each: sha256(each.attempt.code.encode(errors="replace")).digest()
        )
        model = speaker(state, needed=True)
        picks = None if model == "none" else self._spoken(listed, state, model)
        basis = "as the model spoke for them" if picks else "by the measurements that they care for"
        picks = picks or [_weighed(persona, listed) for persona in self._personas]
        for each in listed:
            if each.attempt.round == state.round:
                each.attempt = replace(each.attempt, votes=picks.count(each))
        winner = max(listed, key=lambda each: (picks.count(each), each.attempt.score))
        whose = f"{winner.attempt.persona}'s piece of round {winner.attempt.round}"
        emit("vote", f"{picks.count(winner)} of {len(picks)} voted for {whose}, {basis}")
        return winner

    def _spoken(self, listed: list[Candidate], state: State, model: str) -> list[Candidate] | None:
        can_see, numbers = critics.can_see(model), tuple(range(1, len(listed) + 1))

        def ballot(voter: int) -> int:
            conversation.system(f"You judge generative art. {self._personas[voter].voice}")
            # Models favour a place in a list, so each voter's list starts elsewhere.
            for number in numbers:
                candidate = listed[(voter + number - 1) % len(listed)]
                if can_see and candidate.review:
                    critics.show(candidate.review.evidence, f"This is piece {number}.", brief=True)
                conversation.data(
                    critics.report_on(candidate.critique), f"measurements of piece {number}"
                )
            conversation.user(
                f"Give the number of the best piece for this brief: {'; then '.join(state.brief.history)}"
            )
            return int(conversation.assistant(Literal.__getitem__(numbers))) - 1

        try:
            with conversation.thread(model=model), conversation.thread(role="evaluator"):
                places = conversation.branches(ballot, range(len(self._personas)))
        except ModelError:
            return None
        picks = [(voter + place) % len(listed) for voter, place in enumerate(places)]
        guard("vote", Ballot([each.attempt.code for each in listed], places, picks))
        # Voters who all picked by position have said nothing.
        return (
            [listed[each] for each in picks]
            if len(set(places)) > 1 or len(set(picks)) == 1
            else None
        )


def _weighed(persona: Persona, listed: list[Candidate]) -> Candidate:
    weights = {
        name: weight * (_CARING if name in persona.cares else 1)
        for name, weight in critics.current_weights().items()
    }
    return max(listed, key=lambda each: critics.score_of(each.critique.marks, weights))
