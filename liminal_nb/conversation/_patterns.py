"""Conversations that come up again and again."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any, Literal, TypeVar

from liminal_nb.core import Ballot, InputError, guard, limits

from ._answering import assistant
from ._concurrency import branches
from ._saying import user
from ._scope import branch, thread

Result = TypeVar("Result")


def refine(text: str, goal: str = "Make it better.", *, rounds: int = 3) -> str:
    """The text after `rounds` of revision, in a thread of its own."""
    with thread():
        for _ in range(limits.whole_number("rounds", rounds, 1, limits.ITERATIONS)):
            user(f"Revise this text. {goal} Answer with only the new text.\n\n{text}")
            text = assistant()
    return text


def route(text: str, routes: Mapping[str, Callable[[str], Result]]) -> Result:
    """Has the harness pick the route that suits the text, and calls it with the text."""
    menu = "\n".join(f"- {name}: {each.__doc__ or name}" for name, each in routes.items())
    with branch(role="harness"):
        chosen = _choice(
            f"Which of these should handle the request?\n{menu}\n\nThe request: {text}",
            list(routes),
        )
    return routes[chosen](text)


def vote(question: str, options: Sequence[str], *, voters: int = 3) -> str:
    """The option that most evaluators pick. The order that they are given in makes no difference."""
    listed = sorted(
        options, key=lambda each: sha256(f"{question}{each}".encode(errors="replace")).digest()
    )

    def ballot(voter: int) -> int:
        # Models favour a place in a list, so each voter's list starts elsewhere.
        order = [listed[(voter + step) % len(listed)] for step in range(len(listed))]
        menu = "\n".join(f"{place}. {option}" for place, option in enumerate(order, 1))
        places = list(range(1, len(listed) + 1))
        return int(_choice(f"{question}\n{menu}\n\nGive the number of your choice.", places)) - 1

    with branch(role="evaluator"):
        places = branches(ballot, range(limits.whole_number("voters", voters, 1, 100)))
    picks = [(voter + place) % len(listed) for voter, place in enumerate(places)]
    guard("vote", Ballot(listed, places, picks))
    return listed[max(range(len(listed)), key=picks.count)]


def _choice(question: str, choices: Sequence[Any]) -> Any:
    if not choices:
        raise InputError("There is nothing to choose from. Give at least one option.")
    user(question)
    return assistant(Literal.__getitem__(tuple(choices)))
