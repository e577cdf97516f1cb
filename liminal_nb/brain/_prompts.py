"""Turns a brief, and what went wrong last time, into what a model is told."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from liminal_nb import domains, models, music
from liminal_nb.core import Attempt, Brief, Finding, emit
from liminal_nb.critics import Wishes
from liminal_nb.store import Pattern

from . import _choosing, _retrieval
from ._grounding import grounding
from ._knowledge import Note, notes_on
from ._lessons import advice_of, recall
from ._palette import asks_for_colours, palette
from ._techniques import data_techniques, example, techniques
from ._templates import render

# The examples, notes and lessons that each tier is given, and the tokens for the first two
_ALLOWANCES = {"tiny": (1, 0, 1, 700), "small": (1, 3, 3, 2000), "large": (2, 8, 6, 6000)}
_CHARACTERS_PER_TOKEN = 3
# A small model fills in an empty function, and paints over its piece.
_EMPTY_FINISH = re.compile(r" *drawFinish\(\);\n|\n//.*\nfunction drawFinish\(\) {}\n")


@dataclass(frozen=True)
class Prompt:
    system: str
    task: str
    examples: tuple[str, ...]
    recalled: tuple[Pattern, ...]


@dataclass(frozen=True)
class Angle:
    """How the brief is put this time."""

    previous: Attempt | None = None
    """The attempt to mend or improve."""
    others: Sequence[Attempt] = ()
    """Those to draw on."""
    voice: str = ""
    commitments: Sequence[str] = ()
    patterns: Sequence[Pattern] = ()
    """What has gone wrong in this domain before."""
    reframed: bool = False
    """Whether to lead with the brief, and ask for a new plan."""
    rank: int = 0
    """How many of the likeliest examples to pass over."""


def prompt_for(brief: Brief, model: models.Model, angle: Angle) -> Prompt:
    """Asks for the piece or, given an attempt at it, for a better one."""
    domain, wishes = domains.registry[brief.domain], Wishes.after(brief.history)
    most_examples, most_notes, most_lessons, tokens = _ALLOWANCES[model.tier]
    previous, room = angle.previous, tokens * _CHARACTERS_PER_TOKEN
    examples = []
    if not brief.revises and not (previous and previous.code):
        fitting = [
            each for each in _examples(domain, brief, wishes, most_examples) if len(each) <= room
        ]
        fitting[:0] = [brief.elite] if brief.elite and len(brief.elite) <= room else []
        if model.tier == "tiny" and not brief.canvas.data:
            fitting.sort(
                key=len
            )  # It copies a long example, colours and all, and adapts a short one.
        examples = _fitting(fitting[min(angle.rank, len(fitting) - 1) :], most_examples, room)
    findings = _to_mend(previous)
    query = " ".join([brief.text, *(each.message for each in findings)])
    room -= sum(map(len, examples))
    notes = _fitting(_notes(domain, brief, query) if most_notes else [], most_notes, room)
    recalled = recall(angle.patterns, query, most_lessons)
    given = [
        *("an evolved piece" if each == brief.elite else _title(each) for each in examples),
        *(f"the note on {each.partition(' (')[0].lower()}" for each in notes),
        *(f"lesson {each.id}" for each in recalled),
    ]
    emit("retrieval", method=_retrieval.method(), given=given)
    latest, locked = Wishes.read(brief.text), brief.canvas.palette
    suggested = not domain.musical and not brief.revises and asks_for_colours(latest)
    values = {
        **vars(angle),
        "brief": brief,
        "canvas": brief.canvas,
        "domain": domain,
        "tier": model.tier,
        "grounding": grounding(brief, likely_code(brief)),
        "examples": examples,
        "notes": notes,
        "lessons": [advice_of(each) for each in recalled],
        "colours": locked
        or list(dict.fromkeys(palette(latest, Random(brief.seed)).values()))[: 6 * suggested],
        "key": music.scale(wishes.tonic, wishes.mode) if domain.musical and wishes.tonic else None,
        "findings": findings,
        "lines": previous.code.split("\n") if previous else [],
    }
    return Prompt(
        render("system", values), render("task", values), tuple(examples), tuple(recalled)
    )


def likely_code(brief: Brief) -> str | None:
    """A program that needs the same libraries as the piece will."""
    domain = domains.registry[brief.domain]
    names = domain.made_of or [domain.name]
    if brief.revises or not all(map(techniques, names)):
        return brief.revises.code if brief.revises else None
    return domain.joined([example(name) for name in names])


def question_prompt(question: str, notes: Sequence[Note]) -> str:
    return render("question", {"question": question, "notes": notes})


def _examples(domain: domains.Domain, brief: Brief, wishes: Wishes, count: int) -> list[str]:
    """The nearest techniques, and then the shortest program, for where those do not fit."""
    names = domain.made_of or [domain.name]
    if not all(map(techniques, names)):
        return []
    if for_data := data_techniques(domain.name, brief.canvas):
        nearest_of_them = _choosing.ranked(for_data, wishes, Random(0))[0].technique
        return [nearest_of_them.code(Random(0), bound=brief.canvas.data), example(domain.name)]
    rankings = [_choosing.ranked(techniques(name), wishes, Random(0))[:count] for name in names]
    nearest = [
        domain.joined([_EMPTY_FINISH.sub("", each.technique.code(Random(0))) for each in choices])
        for choices in zip(*rankings, strict=False)
        if any(each.close for each in choices)
    ]
    return list(dict.fromkeys([*nearest, domain.joined([example(name) for name in names])]))


def _to_mend(previous: Attempt | None) -> list[Finding]:
    """Whatever is broken, and of the advice only what the board chose, in its order."""
    if not (previous and previous.critique):
        return []
    findings = previous.critique.findings
    chosen = (
        [each.rule for each in previous.verdict.changes if each.rule] if previous.verdict else []
    )
    advice = [each for rule in chosen for each in findings if each.rule == rule] or findings
    return list(dict.fromkeys([*(each for each in findings if each.severity != "advice"), *advice]))


def _title(example: str) -> str:
    found = re.search(r"(?://|<!--) (\w[\w -]*): ", example)
    return f"the {found[1].lower()} technique" if found else "a short example"


def _notes(domain: domains.Domain, brief: Brief, query: str) -> list[str]:
    topics = [domain.name, *domain.made_of, "music" if domain.musical else "art"]
    if brief.canvas.audio:
        query, topics = f"{query} audio reactive", [*topics, "sound"]
    return [str(each) for each in notes_on(query, topics, only_close=False)]


def _fitting(texts: Iterable[str], most: int, room: int) -> list[str]:
    taken: list[str] = []
    for text in texts:
        if len(taken) < most and len(text) <= room:
            taken.append(text)
            room -= len(text)
    return taken
