"""Pairs fragments that are far apart, and finds the technique that bridges them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from random import Random
from typing import Any

import numpy as np

from liminal_nb import brain, conversation
from liminal_nb.core import Brief, Canvas, Recipe, Source

from ._heap import Fragment, Heap

_PARTNERS = 48
_DOMAINS = ("p5", "glsl", "svg")
_MEDIUM = {
    "paragraph": "words",
    "function": "code",
    "palette": "picture",
    "composition": "picture",
    "rhythm": "sound",
    "motif": "sound",
}


def collisions(heap: Heap, count: int, random: Random) -> Iterator[tuple[list[Fragment], Recipe]]:
    """Each fragment is tried against a few dozen others, and never against them all."""
    by_kind: dict[str, list[int]] = {}
    for number, kind in heap.rows("SELECT id, kind FROM fragments ORDER BY id"):
        by_kind.setdefault(kind, []).append(number)
    library = [each for name in _DOMAINS for each in brain.techniques(name)]
    bridges, used = brain.vectors_of([each.description for each in library]), np.zeros(len(library))
    unused = [
        number
        for (number,) in heap.rows(
            "SELECT id FROM fragments WHERE id NOT IN (SELECT fragment FROM ancestry)"
        )
    ]
    for _ in range(count if by_kind else 0):
        # By kind first, or a long text would crowd out the one photograph.
        kind = random.choice(sorted(by_kind))
        first = random.choice(sorted(set(unused) & set(by_kind[kind])) or by_kind[kind])
        drawn = {
            first,
            *(
                each
                for ids in by_kind.values()
                for each in random.sample(ids, min(len(ids), _PARTNERS // len(by_kind)))
            ),
        }
        fragments = heap.fragments(
            "f.id IN (SELECT value FROM json_each(?))", listed := json.dumps(sorted(drawn))
        )
        vectors = brain.unpacked(
            [
                each
                for (each,) in heap.rows(
                    "SELECT vector FROM fragments WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id",
                    listed,
                )
            ]
        )
        place = next((place for place, each in enumerate(fragments) if each.id == first), None)
        if place is None or len(vectors) != len(fragments):
            continue  # Its source was removed meanwhile.
        anchor, toward = fragments[place], vectors @ bridges.T
        bridging = (
            (toward + toward[place]) / 2 + np.minimum(toward, toward[place]) / 2 - 0.08 * used
        )
        worth = 0.5 * (1 - vectors @ vectors[place]) + bridging.max(axis=1)
        worth += [
            0.3 * (_MEDIUM[each.kind] != _MEDIUM[anchor.kind])
            + 0.2 * ("words" in {*each.parts, *anchor.parts})
            + 0.1 * (each.id in unused)
            + random.uniform(0, 0.1)
            for each in fragments
        ]
        worth[[each.source == anchor.source for each in fragments]] = -np.inf
        if worth.max() == -np.inf:
            continue
        partner = int(worth.argmax())
        group = [anchor, fragments[partner]]
        if not any("palette" in each.parts for each in group) and (
            palettes := [each for each in fragments if "palette" in each.parts]
        ):
            group.append(random.choice(palettes))
        used[bridge := int(bridging[partner].argmax())] += 1
        unused = [each for each in unused if each not in (first, group[1].id)]
        yield group, _recipe(group, library[bridge])


def _recipe(group: Sequence[Fragment], technique: Any) -> Recipe:
    parts = {name: value for each in group[::-1] for name, value in each.parts.items() if value}
    words = "; ".join(each.parts["words"] for each in group if each.parts.get("words"))
    lists: dict[str, Any] = {
        name: tuple(parts.get(name, ())) for name in ("palette", "rhythm", "motif")
    }
    return Recipe(
        technique.domain,
        technique.name,
        words,
        **lists,
        tempo=parts.get("tempo"),
        key=parts.get("key"),
    )


def plain_idea(group: Sequence[Fragment], recipe: Recipe) -> str:
    clauses = []
    for each in sorted(group, key=lambda each: "words" not in each.parts):
        name, about = (
            PurePath(each.source).name,
            each.text.partition(": ")[2].partition(". ")[0].rstrip("."),
        )
        if "words" in each.parts:
            clauses.append(f"“{each.parts['words']}”")
        else:
            clauses.append(f"{'in' if each.kind == 'palette' else 'on'} {about} of {name}")
    return f"{', '.join(clauses)}, as the {recipe.technique} technique."


def written_idea(group: Sequence[Fragment], model: str) -> str:
    with conversation.thread(model=model, role="generator", temperature=0.9):
        conversation.system("You find ideas for generative art in unlikely pairings.")
        for each in group:
            conversation.data(
                f"{each.text}\n{each.parts.get('code', '')}".strip(),
                f"a {each.kind} on the compost heap",
            )
        conversation.user(
            "Join these into one concrete idea for a piece. Say in two sentences what is seen and how it moves."
        )
        return " ".join(conversation.reply(longest=1000).text.rpartition("</think>")[2].split())[
            :500
        ]


def source_of(recipe: Recipe, seed: int) -> Source:
    """The recipe, as the composer plays it."""
    technique = next(
        each for each in brain.techniques(recipe.domain) if each.name == recipe.technique
    )
    pace = (
        "" if not recipe.tempo else "fast " if recipe.tempo > 135 else "slow " * (recipe.tempo < 85)
    )
    canvas = Canvas(palette=recipe.palette or None)
    brief = Brief(f"{pace}{recipe.words}".strip() or recipe.technique, recipe.domain, seed, canvas)
    return brief.source(brain.compose(brief, Random(seed), using=technique).code)
