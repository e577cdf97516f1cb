"""How past work feeds a run, and how a run's piece goes back on the heap."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from liminal_nb import brain, compost, domains, settings
from liminal_nb.core import Brief, Run, StoreError
from liminal_nb.critics import Wishes
from liminal_nb.store import Experience, Store

if TYPE_CHECKING:
    from ._piece import Piece

_NEAREST = 5


def enriched(brief: Brief, store: Store, random: Random, *, for_a_model: bool) -> Brief:
    """The brief with a seed that has to do with it and, for a model, an evolved example."""
    if brief.revises or settings.get("compost").value == "off":
        return brief
    topic = Wishes.read(brief.text).topic or brief.text
    if near := compost.Heap(store.folder).near(topic)[:_NEAREST]:
        brief = replace(
            brief, seeds=tuple(random.choices(near, [each.standing**2 for each in near]))
        )
    if for_a_model and (elites := Experience(store.folder).elites(brief.domain)):
        nearness, code = max(
            zip(brain.relevance(topic, list(elites)), elites.values(), strict=True)
        )
        brief = replace(brief, elite=code if nearness >= brain.CLOSE else None)
    return brief


def give_back(piece: Piece, run: Run) -> None:
    with suppress(StoreError):  # The piece is safe, and matters more.
        credit(
            piece.store, run, run.best.score if run.best and run.outcome == "passed" else 0, uses=1
        )
        if run.outcome == "passed" and settings.get("compost").value != "off":
            put_on_the_heap(piece, asked=False)


def credit(store: Store, run: Run | None, merit: float, *, uses: int = 0) -> None:
    used = {each.data["id"] for each in run.events if each.kind == "seed"} if run else ()
    compost.Mill(compost.Heap(store.folder)).credit(used, merit, uses=uses)


def put_on_the_heap(piece: Piece, *, asked: bool) -> bool:
    domain = domains.registry[piece.domain]
    digest = {
        "prose": list(piece.version.briefs[:1]),
        "code": [[domain.extensions[0], piece.code[:100_000]]],
    }
    if piece.run and not piece.run.model:
        digest["code"] = []  # The composer's own techniques are nothing new to it.
    colours = list(dict.fromkeys(each for each in piece.params.values() if isinstance(each, str)))
    if len(colours) > 2:
        digest["palette"] = colours[:8]
    words = " ".join(re.findall(r"\w+", piece.title)[:6]) or domain.name
    mill = compost.Mill(compost.Heap(piece.store.folder))
    return mill.add_piece(f"{piece.id}/{words}.piece", piece.id, digest, asked=asked)
