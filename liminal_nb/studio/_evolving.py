"""`lm.evolve`, and the archive that it gives."""

from __future__ import annotations

import base64
import io
import json
from collections.abc import Sequence
from typing import Any, overload

import numpy as np
from PIL import Image, ImageOps

from liminal_nb import domains, evolution, models, stage
from liminal_nb.core import InputError, Live, Still, emit, limits, progress, read_image
from liminal_nb.evolution import Individual, Measure
from liminal_nb.store import Experience, fingerprint

from ._making import create
from ._piece import Piece
from ._variations import Variations, has_a_seed

_MOST_RENDERS = 100_000
_PICTURE_SIDE = 640


class Evolution(Sequence[Piece], Live):
    """The fittest piece for each kind of behaviour, the fittest of all first."""

    def __init__(
        self, search: evolution.Search, founders: Sequence[Piece], axes: Sequence[str], name: str
    ) -> None:
        self.search, self.axes = search, axes
        self._founders, self._experience = founders, Experience(founders[0].store.folder)
        self._key = fingerprint(favourites=name)
        self._pieces: dict[Individual, Piece] = {}
        self._likes: list[str] = json.loads(self._experience.trial(self._key) or "[]")

    def __len__(self) -> int:
        return len(self.search.archive)

    @overload
    def __getitem__(self, which: int) -> Piece: ...
    @overload
    def __getitem__(self, which: slice) -> list[Piece]: ...

    def __getitem__(self, which: int | slice) -> Piece | list[Piece]:
        elites = list(self.search.elites.values())
        return (
            [*map(self.piece, elites[which])]
            if isinstance(which, slice)
            else self.piece(elites[which])
        )

    @property
    def best(self) -> Piece:
        return self[0]

    @property
    def qd_score(self) -> float:
        """The sum of the elites' fitness."""
        return float(self.search.archive.stats.qd_score)

    @property
    def entropy(self) -> float:
        return self.search.entropy

    @property
    def novel(self) -> list[Piece]:
        return [*map(self.piece, self.search.novel)]

    @property
    def favourites(self) -> list[Piece]:
        return [*map(self.piece, self._liked)]

    def favour(self, piece: Piece, liked: bool = True) -> None:
        """Picks one to breed from. Picks are remembered, and teach `breed` what to put first."""
        individual = next(
            (
                each
                for each, own in self._pieces.items()
                if own is piece or own.id == getattr(piece, "id", None)
            ),
            None,
        )
        if not individual:
            raise InputError("That piece is not from this evolution. Pick one, as in evolution[3].")
        self._likes = [each for each in self._likes if each != _name(individual)] + [
            _name(individual)
        ] * liked
        self._experience.set_trial(self._key, json.dumps(self._likes).encode())

    def is_favourite(self, individual: Individual) -> bool:
        return _name(individual) in self._likes

    def breed(self, n: int = 6, *, executor: object = None) -> Variations:
        """Children of the favourites. Of twice as many, these are the likeliest to be to your taste."""
        n = limits.whole_number("n", n, 1, 64)
        if not self._liked:
            raise InputError(
                "There are no favourites yet. Star some, or use evolution.favour(piece)."
            )
        with progress():
            children = self.search.step(2 * n, executor, self._liked)
        return Variations(
            map(self.piece, evolution.by_taste(children, self._liked, self.search.individuals)[:n])
        )

    def run(self, renders: int, *, executor: object = None) -> Evolution:
        """Goes on for so many more renders."""
        search = self.search
        end = search.renders + limits.whole_number("renders", renders, 0, _MOST_RENDERS)
        with progress():
            while search.renders < end:
                search.step(min(evolution.BATCH, end - search.renders), executor)
                self.announce(end)
        self.teach()
        return self

    def announce(self, end: int) -> None:
        emit("picture", passing=True, draw=self.picture, width=_PICTURE_SIDE * 3 // 4)
        emit("progress", "Evolving", passing=True, done=min(self.search.renders, end), total=end)

    def teach(self) -> None:
        """Each founder's best descendant becomes an example for models."""
        for place, founder in enumerate(self._founders):
            own = (each for each in self.search.elites.values() if each.founder == place)
            if (
                founder.title
                and not founder.canvas.data
                and (best := max(own, key=lambda each: each.trial.score, default=None))
            ):
                self._experience.add_elite(
                    founder.domain, founder.title, best.source.code, best.trial.score
                )

    def piece(self, individual: Individual) -> Piece:
        if individual not in self._pieces:
            founder = self._founders[individual.founder]
            self._pieces[individual] = founder.at(founder.child(individual.source, "varied"))
        return self._pieces[individual]

    def picture(self) -> Still:
        """The grid, with the first measure rising to the right and the second upward."""
        grid = self.search.grid
        cell = max(_PICTURE_SIDE // grid, 12)
        sheet = Image.new("RGB", (grid * cell + 2, grid * cell + 2), "#14161f")
        elites = self.search.elites
        for x, y in np.ndindex(grid, grid):
            tile = Image.new("RGB", (cell - 2, cell - 2), "#1c1f2b")
            if elite := elites.get((x, y)):
                tile = ImageOps.fit(
                    Image.open(io.BytesIO(base64.b64decode(elite.trial.picture.partition(",")[2]))),
                    tile.size,
                )
            sheet.paste(tile, (2 + x * cell, 2 + (grid - 1 - y) * cell))
        return stage.still_of(np.asarray(sheet))

    @property
    def _liked(self) -> list[Individual]:
        return [each for each in self.search.individuals if self._likes and self.is_favourite(each)]

    def __repr__(self) -> str:
        return (
            f"{len(self)} of {self.search.grid**2} cells in {self.search.renders} renders · "
            f"QD score {self.qd_score:.1f} · entropy {self.entropy:.2f}"
        )


def evolve(
    start: Piece | str | Sequence[Piece],
    *,
    renders: int = 200,
    measures: Sequence[Measure] | None = None,
    grid: int = 10,
    toward: Any = None,
    code: bool = False,
    model: str | None = None,
    seed: int = 0,
    executor: object = None,
) -> Evolution:
    """Finds the best piece for each kind of behaviour. The same call resumes, or replays.

    `toward` is a picture to match, or a function of a capture to raise. With `code`, the composer
    also writes new code, and with a `model`, that does.

    >>> evolve(piece, measures=("colourfulness", "motion")).best
    """
    renders = limits.whole_number("renders", renders, 1, _MOST_RENDERS)
    grid, seed = (
        limits.whole_number("grid", grid, 2, 32),
        limits.whole_number("seed", seed, 0, limits.SEED),
    )
    given: list[Any] = (
        [create(start)]
        if isinstance(start, str)
        else list(start)
        if isinstance(start, Sequence)
        else [start]
    )
    if not given or not all(isinstance(each, Piece) for each in given):
        raise InputError("evolve takes a piece, a list of pieces or a brief.")
    founders, author = (
        [each.at(each.version) for each in given],
        models.resolve(model) if model else None,
    )
    programs = [domains.program_of(each.source) for each in founders]
    shows = all(each.shows for each in programs)
    axes = evolution.measures_named(
        measures, shows=shows, sounds=all(each.sounds for each in programs)
    )
    likeness = (
        None if toward is None or callable(toward) else evolution.Likeness(read_image(toward))
    )
    if likeness and not (shows and all(set(each.params) - {"seed", "volume"} for each in founders)):
        raise InputError(
            "To match a picture, a piece needs one of its own, and parameters to tune."
        )
    if not (code or author or any(each.params or has_a_seed(each) for each in founders)):
        raise InputError(
            "It has no parameters and nothing random. Give it some, or use code=True or model=."
        )

    experience = Experience(founders[0].store.folder)
    search = evolution.Search(
        [evolution.Founder(each.source, each.version.briefs) for each in founders], experience,
        measures=axes, objective=likeness or toward, grid=grid, seed=seed, code=code or bool(author),
        model=str(author) if author else None,
    )  # fmt: skip
    names = [
        each if isinstance(each, str) else getattr(each, "__name__", "your measure")
        for each in axes
    ]
    result = Evolution(
        search,
        founders,
        names,
        fingerprint(founders=[each.id for each in founders], axes=names, seed=seed),
    )
    search.found(executor)
    if not likeness:
        return result.run(max(renders - search.renders, 0), executor=executor)
    matchers = [evolution.match(each.source, likeness, experience, executor) for each in founders]
    with progress():
        while search.renders < renders:
            for place, matcher in enumerate(matchers):
                closer, spent = next(matcher)
                search.renders += spent
                search.admit([(closer, place)], executor)
                result.announce(renders)
    return result


def _name(individual: Individual) -> str:
    return fingerprint(source=individual.source.bound({}))
