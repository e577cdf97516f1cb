from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from liminal_nb import guardrails
from liminal_nb.core import Capture, InputError, Source, emit, limits
from liminal_nb.store import Experience, fingerprint

from ._genes import expressed, genes_of, offspring
from ._measures import Measure
from ._rewriting import rewritten
from ._trials import Remembered, Test, Trial

BATCH = 10
"""The same for every executor, so that they all give the same archive."""
_NEW_SEED, _FROM_THE_NOVEL = 0.3, 0.15
_NEW_CODE_EVERY = 5


@dataclass(frozen=True)
class Founder:
    source: Source
    briefs: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Individual:
    source: Source
    founder: int
    trial: Trial


class Search:
    def __init__(
        self,
        founders: Sequence[Founder],
        experience: Experience,
        *,
        measures: tuple[Measure, Measure],
        objective: Callable[[Capture], float] | None,
        grid: int,
        seed: int,
        code: bool,
        model: str | None,
    ) -> None:
        from ribs.archives import GridArchive, ProximityArchive  # They take seconds to import.

        self.founders, self.grid, self.renders = founders, grid, 0
        self.individuals: list[Individual] = []
        self._seed, self._code, self._model = seed, code, model
        self._tries = np.zeros(grid * grid)
        test = Test(measures, objective)
        # The user's functions can read anything, so they are also known by what they now say of the founders.
        own = [each for each in (*measures, objective) if callable(each)]
        said = [test((each.source, each.briefs)) for each in founders] if own else None
        functions = [
            each if isinstance(each, str | None) else _text_of(each)
            for each in (*measures, objective)
        ]
        name = fingerprint(
            functions=functions, said=said, rules=guardrails.rules_in_force() or np.random.random()
        )
        self._test = Remembered[Trial | None](test, Trial | None, name, experience)
        self._rewrite = Remembered[str | None](rewritten, str | None, "rewritten", experience)
        # A solution is a place in `individuals`, as programs have no common length.
        self.archive = GridArchive(
            solution_dim=1, dims=[grid, grid], ranges=[(0, 1)] * 2, seed=seed
        )
        self._novel = ProximityArchive(
            solution_dim=1, measure_dim=13, k_neighbors=5, novelty_threshold=0.2, seed=seed
        )

    @property
    def elites(self) -> dict[tuple[int, int], Individual]:
        """By column and row, the fittest first."""
        data = self.archive.data()
        cells = self.archive.int_to_grid_index(data["index"]).tolist() if len(self.archive) else []
        found = {
            tuple(cell): self.individuals[int(place)]
            for cell, (place,) in zip(cells, data["solution"], strict=True)
        }
        return dict(sorted(found.items(), key=lambda each: (-each[1].trial.fitness, each[0])))

    @property
    def novel(self) -> list[Individual]:
        """Those that were unlike all before them, however fit."""
        return [self.individuals[int(place)] for (place,) in self._novel.data("solution")]

    @property
    def entropy(self) -> float:
        """How evenly all that worked is spread over the grid, from 0 to 1."""
        counts = np.bincount(
            self.archive.index_of([each.trial.behaviour for each in self.individuals])
        )
        shares = counts[counts > 0] / counts.sum()
        return float(abs(shares @ np.log(shares)) / np.log(self.grid**2))

    def found(self, executor: object) -> None:
        if not self.admit(
            [(each.source, place) for place, each in enumerate(self.founders)], executor
        ):
            raise InputError(
                "Evolution needs a piece that works and does not flash. See lm.critique(piece)."
            )

    def step(
        self, count: int, executor: object, parents: Sequence[Individual] = ()
    ) -> list[Individual]:
        """One generation, from these parents or else from the archive."""
        dice, elites = np.random.default_rng([self._seed, self.renders]), self.elites
        tries = self._tries.copy()
        pool = list(parents or elites.values())
        children = []
        for number in range(self.renders, self.renders + count):
            parent = (
                pool[dice.integers(len(pool))] if parents else self._promising(elites, tries, dice)
            )
            children.append(
                (self._child(parent, pool[dice.integers(len(pool))], number, dice), parent.founder)
            )
        admitted = self.admit(children, executor)
        self._tries = (
            tries  # Only now, so that an interrupted generation can be run again as it was.
        )
        return admitted

    def admit(self, candidates: Sequence[tuple[Source, int]], executor: object) -> list[Individual]:
        items = [(source, self.founders[founder].briefs) for source, founder in candidates]
        trials = list(self._test.map(items, executor))
        new = [
            Individual(*each, trial)
            for each, trial in zip(candidates, trials, strict=True)
            if trial
        ]
        self.renders += len(candidates)
        if new:
            places = np.arange(len(new))[:, None] + len(self.individuals)
            self.individuals += new
            self.archive.add(
                places, [each.trial.fitness for each in new], [each.trial.behaviour for each in new]
            )
            self._novel.add(places, None, [each.trial.traits for each in new])
        emit("generation", passing=True, renders=self.renders)
        return new

    def _promising(
        self, elites: dict[tuple[int, int], Individual], tries: Any, dice: np.random.Generator
    ) -> Individual:
        """An elite beside empty cells, which has had few children; or, now and then, a novelty."""
        if dice.random() < _FROM_THE_NOVEL:
            return (novel := self.novel)[dice.integers(len(novel))]
        empty = np.pad(np.ones((self.grid, self.grid)), 1)
        for x, y in elites:
            empty[x + 1, y + 1] = 0
        cells = list(elites)
        weights = np.array(
            [
                (1 + empty[x : x + 3, y : y + 3].sum()) / (3 + tries[x * self.grid + y])
                for x, y in cells
            ]
        )
        x, y = cells[dice.choice(len(cells), p=weights / weights.sum())]
        tries[x * self.grid + y] += 1
        return elites[x, y]

    def _child(
        self, parent: Individual, other: Individual, number: int, dice: np.random.Generator
    ) -> Source:
        source, genes = (
            parent.source,
            offspring(genes_of(parent.source), genes_of(other.source), dice),
        )
        if self._code and number % _NEW_CODE_EVERY == 0:
            job = (
                source,
                self.founders[parent.founder].briefs,
                other.source,
                self._model,
                int(dice.integers(2**31)),
            )
            (code,) = self._rewrite.map([job], None)
            source = replace(source, code=code or source.code)
            if code and self._model:
                return source
        seed = (
            int(dice.integers(limits.USUAL_SEEDS))
            if dice.random() < _NEW_SEED or not genes
            else source.seed
        )
        return replace(source, code=expressed(source, genes), seed=seed)


def _text_of(function: Any) -> str:
    code = getattr(function, "__code__", None)
    plain = [each for each in code.co_consts if not hasattr(each, "co_code")] if code else ()
    return (
        repr((code.co_code, code.co_names, plain))
        if code
        else getattr(function, "name", type(function).__name__)
    )
