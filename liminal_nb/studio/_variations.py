"""Near relations of a piece, to pick from."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from os import PathLike
from pathlib import Path
from random import Random
from typing import Unpack

from liminal_nb import brain, conversation, critics, domains, guardrails, models, stage
from liminal_nb.core import (
    Brief,
    CreationError,
    InputError,
    Live,
    Source,
    emit,
    limits,
    progress,
    spread,
)
from liminal_nb.store import Check, fingerprint

from ._piece import Piece
from ._request import Models

_MOST = 64
_TRIES_FOR_EACH = 3
_USES_CHANCE = re.compile(
    r"rand|noise|perlin|shuffle|choose|degrade|sometimes|probability", re.IGNORECASE
)


class Variations(list[Piece], Live):
    """It shows as a grid. Clicking one makes it `picked`."""

    @property
    def picked(self) -> Piece:
        """The first, until you pick another. Run All remembers which."""
        version = self[0].store.follow("picked", self._key)
        return next((each for each in self if each.first_version == version), self[0])

    @picked.setter
    def picked(self, piece: Piece) -> None:
        piece.store.point("picked", self._key, piece.first_version)

    def save(self, path: str | PathLike[str], **options: Unpack[stage.ExportOptions]) -> list[Path]:
        """Exports each, numbered from 1, as `piece.save` would.

        >>> series.save("prints/tide.png", mm=297)  # tide-01.png, tide-02.png, ...
        """
        path, paths = Path(path), []
        stem = re.sub(r"[-_ ]?(?:%0?\d*d|#{2,})", "", path.stem)
        with progress():
            for number, piece in enumerate(self, 1):
                paths.append(
                    piece.save(path.with_stem(f"{stem}{'-' * bool(stem)}{number:02}"), **options)
                )
                emit("progress", "Saving", passing=True, done=number, total=len(self))
        return paths

    @property
    def _key(self) -> str:
        return fingerprint(among=[each.first_version.id for each in self])

    def __repr__(self) -> str:
        return f"<{len(self)} variations>"


def has_a_seed(piece: Piece) -> bool:
    """Whether another seed could give another piece."""
    program = domains.program_of(piece.source)
    scripted = program.scripts or program.sounds or program.carries
    return "seed" in piece.params or bool(scripted and _USES_CHANCE.search(piece.code))


def reseeded(piece: Piece, seed: int | None) -> Source:
    seed = (
        Random(piece.id).randrange(limits.USUAL_SEEDS)
        if seed is None
        else limits.whole_number("seed", seed, 0, limits.SEED)
    )
    # A shader has no dice, so its seed is a parameter.
    own = [each for each in piece.params.details if each.name == "seed" and each.low is not None]
    values = {
        each.name: brain.within(each, Random(seed).uniform(each.low or 0, each.high or 0))
        for each in own
    }
    return replace(piece.source, seed=seed, code=domains.with_values(piece.code, own, values))


def seed_sheet(piece: Piece, count: int, executor: object) -> Variations:
    count = limits.whole_number("n", count, 1, _MOST)
    if not has_a_seed(piece):
        raise InputError(
            "Nothing in this piece is random, so every seed looks the same. Try vary()."
        )
    seeds = Random(piece.id).sample(range(limits.USUAL_SEEDS), count)
    sheet = Variations(piece.at(piece.child(reseeded(piece, seed), "varied")) for seed in seeds)
    new = [each for each in sheet if each.canvas.data or not each.store.check(each.version)]
    checks = spread(
        guardrails.Portable(partial(_check, piece.version.briefs)),
        [each.source for each in new],
        executor,
    )
    with progress():
        for done, (each, check) in enumerate(zip(new, checks, strict=True), 1):
            piece.store.set_check(each.version, check)
            emit("progress", "Trying seeds", passing=True, done=done, total=len(new))
    return sheet


def _check(briefs: tuple[str, ...], source: Source) -> Check:
    review = guardrails.review(source, briefs)
    return Check(review.critique, review.still)


def vary(piece: Piece, count: int, model: Models) -> Variations:
    count = limits.whole_number("n", count, 1, _MOST)
    can_be_drawn = bool(piece.params or has_a_seed(piece) or _is_as_composed(piece))
    with progress():
        if models.listed(model) and (model or not can_be_drawn):
            found = _written(piece, count, model)
        elif can_be_drawn:
            found = list(islice(_drawn(piece, count), count))
        else:
            raise InputError(
                "This piece has no parameters and nothing random. Give it some, or name a model to vary it."
            )
    if not found:
        raise CreationError(
            "No variation both worked and looked different. Mend the piece, or name a model."
        )
    return Variations(found)


def _written(piece: Piece, count: int, model: Models) -> list[Piece]:
    def one(number: int) -> Piece | None:
        try:
            return piece.refine(
                f"Variation {number}: the same idea in a different composition.", model=model
            )
        except CreationError:
            return None

    return [each for each in conversation.branches(one, range(1, count + 1), at_once=6) if each]


def _is_as_composed(piece: Piece) -> bool:
    run, version = piece.run, piece.version
    return bool(run and not run.model and version.origin == "made" and not version.parent)


def _drawn(piece: Piece, count: int) -> Iterator[Piece]:
    random, domain, briefs = Random(piece.id), domains.registry[piece.domain], piece.version.briefs
    recolour = not (piece.canvas.palette or brain.asks_for_colours(critics.Wishes.after(briefs)))
    own = guardrails.review(piece.source)
    kept = [each for each in critics.commitments(briefs, domain) if not each.breach(own.evidence)]
    seen = {_look_of(own)}
    for persona in islice(cycle(brain.PERSONAS), _TRIES_FOR_EACH * count):
        source = reseeded(piece, random.randrange(limits.USUAL_SEEDS))
        if _is_as_composed(piece):
            code = brain.compose(
                Brief(briefs[0], piece.domain, source.seed, piece.canvas), random, bias=persona.bias
            ).code
        else:
            code = brain.mutate(source.code, domain, random, recolour=recolour)
        source = replace(source, code=code)
        review = guardrails.review(source, briefs)
        sound = review.critique.works and not review.critique.flashes
        if (
            sound
            and _look_of(review) not in seen
            and not any(each.breach(review.evidence) for each in kept)
        ):
            seen.add(_look_of(review))
            version = piece.child(source, "varied")
            piece.store.set_check(version, Check(review.critique, review.still))
            emit("progress", "Varying", passing=True, done=len(seen) - 1, total=count)
            yield piece.at(version)


def _look_of(review: guardrails.Review) -> object:
    return review.still, review.evidence.capture.score
