"""Checks on how a run or a vote went."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from liminal_nb import critics
from liminal_nb.core import Ballot, Critique, Finding, Run

from ._guardrail import Options


def on_brief(critique: Critique, options: Options) -> Iterator[Finding]:
    marks = critics.marks_of_the_brief(critique)
    if missed := [name for name, mark in marks.items() if mark < options["least_mark"]]:
        yield Finding("off-brief", "warning", f"It misses the brief in: {', '.join(missed)}.")


def replies_fitted(run: Run, options: Options) -> Iterator[Finding]:
    if count := sum(event.kind == "reply-invalid" for event in run.events):
        yield Finding(
            "invalid-reply",
            "advice",
            f"Structured replies that did not fit and were sent back: {count}. A stronger evaluator would save calls.",
        )


def providers_held(run: Run, options: Options) -> Iterator[Finding]:
    kinds = Counter(event.kind for event in run.events)
    if stand_ins := dict.fromkeys(
        each.data["model"] for each in run.events if each.kind == "model-failover"
    ):
        yield Finding(
            "failover",
            "warning",
            f"{run.model} failed, and {', '.join(stand_ins)} stood in. Check it with: %liminal doctor",
        )
    elif (failed := kinds["model-call"] - kinds["model-reply"]) >= options["failures"]:
        yield Finding(
            "unhealthy",
            "warning",
            f"{failed} of {kinds['model-call']} calls failed. Name a fallback with: %liminal model --fallback MODEL",
        )


def fair(ballot: Ballot, options: Options) -> Iterator[Finding]:
    if len(set(ballot.places)) == 1 < len(set(ballot.picks)):
        message = (
            f"Every voter picked whatever stood in place {ballot.places[0] + 1}, "
            "so the vote says nothing. Use a stronger evaluator."
        )
        yield Finding("position-bias", "warning", message)
    if len(ballot.options) > 1 and _all_alike(ballot.options, options["likeness"]):
        yield Finding(
            "sameness",
            "warning",
            "The options are nearly the same, so there was little to choose. Ask for more varied ones.",
        )


def varied(run: Run, options: Options) -> Iterator[Finding]:
    codes = [each.code for each in run.attempts if each.code]
    if (
        run.model
        and len(codes) > 2
        and run.outcome != "passed"
        and _all_alike(codes[-3:], options["likeness"])
    ):
        yield Finding(
            "sameness",
            "warning",
            "Its last three attempts were nearly the same. Try other words, or another model.",
        )


def _all_alike(texts: list[str], likeness: float) -> bool:
    words = [Counter(re.findall(r"\w+", each.lower()) or [each]) for each in texts]
    return all(
        (one & other).total() >= likeness * (one | other).total()
        for one, other in combinations(words, 2)
    )


def explicable(run: Run, options: Options) -> Iterator[Finding]:
    if run.best and run.best.critique is None:
        yield Finding(
            "unexplained",
            "advice",
            "It was never run, so there is no evidence for why it was kept. Run: liminal setup",
        )
