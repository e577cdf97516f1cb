"""`lm.mill()`, and the way that seeds enter a run."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from liminal_nb import compost, models, music, settings
from liminal_nb.compost import Fragment, Report, Scrap
from liminal_nb.core import Displayable, InputError, LiminalError, Recipe, Seed, limits, progress

from ._background import Background
from ._data import Data
from ._feeding import put_on_the_heap
from ._options import with_options
from ._own_code import stored
from ._piece import Piece

_MOST_COLLISIONS = 10_000
_SOUP_BATCH = 4


class Seeds(list[Seed], Displayable):
    def __init__(self, seeds: Iterable[Seed], heap: compost.Heap, heading: str = "") -> None:
        super().__init__(seeds)
        self.heap, self.heading = heap, heading

    def __repr__(self) -> str:
        lines = [f"{each.id:<4} {each.standing:.2f}  {each.text}" for each in self[:24]]
        return "\n".join(filter(None, [self.heading, *lines])) or "There are no such seeds."


class Soup:
    """Collisions that go on in the background."""

    def __init__(self, mill: Mill, collisions: int, seconds: float) -> None:
        self.collisions, self.seeds, self.problem = 0, 0, ""
        end = time.monotonic() + seconds

        def simmer() -> None:
            try:
                mill.shred()
                while self.collisions < collisions and time.monotonic() < end:
                    if not (made := mill.collide(min(_SOUP_BATCH, collisions - self.collisions))):
                        break
                    self.collisions += len(made)
                    mill.score()
                    self.seeds += len(mill.promote())
            except LiminalError as error:
                self.problem = str(error)

        self._work = Background(simmer)

    @property
    def running(self) -> bool:
        return self._work.running

    def stop(self) -> Soup:
        self._work.stop()
        return self.wait()

    def wait(self) -> Soup:
        self._work.wait()
        return self

    def __repr__(self) -> str:
        state = "is simmering" if self.running else "has stopped"
        return f"The soup {state}. Collisions: {self.collisions}, seeds: {self.seeds}. {self.problem}".strip()


class Mill(Displayable):
    """Add things, `digest()`, and take `seeds()`. Each stage can also be called by itself."""

    def __init__(self, model: str | None) -> None:
        self._heap, self._model = compost.Heap(settings.store_folder()), model
        self._mill = compost.Mill(self._heap)

    def add(self, *things: Piece | str | PathLike[str]) -> Report:
        """Files, folders, notebooks and pieces. What is already there is left as it is."""
        report = Report({"added": 0, "already there": 0})
        with progress():
            for thing in things:
                if isinstance(thing, Piece):
                    report.counts[
                        "added" if put_on_the_heap(thing, asked=True) else "already there"
                    ] += 1
                    continue
                own = self._mill.add(_path(thing))
                report.problems |= own.problems
                report.counts = {
                    name: count + own.counts[name] for name, count in report.counts.items()
                }
        return report

    def remove(self, thing: Piece | str | PathLike[str]) -> Report:
        """Forgets a source, or all in a folder, with its fragments and seeds. No file or piece is touched."""
        if isinstance(thing, Piece):
            found = self._heap.scraps("hash = ?", thing.id)
        else:
            path = _path(thing)
            found = self._heap.scraps(
                "name IN (?, ?) OR instr(name, ?) = 1", str(thing), str(path), str(path / "_")[:-1]
            )
        if not found:
            raise InputError(f"{thing} is not on the heap. See mill.sources.")
        self._mill.remove(found)
        return Report({"removed": len(found)})

    def digest(self, *, only: bool = False, collisions: int = 24) -> Report:
        """Reads what was added. Unless `only`, it goes on through the other four stages."""
        with progress():
            report = self._mill.digest()
            if only:
                return report
            report.counts["fragments"] = len(self._mill.shred())
            report.counts["collisions"] = (
                len(self.collide(collisions)) if self._heap.has_news() else 0
            )
            self._mill.score()
            report.counts["seeds"] = len(self._mill.promote())
        return report

    def shred(self) -> list[Fragment]:
        with progress():
            return self._mill.shred()

    def collide(self, n: int = 24) -> Seeds:
        author = models.resolve(self._model)
        count = limits.whole_number("The number of collisions", n, 0, _MOST_COLLISIONS)
        return Seeds(self._mill.collide(count, str(author) if author else None), self._heap)

    def score(self) -> Seeds:
        with progress():
            return Seeds(self._mill.score(), self._heap)

    def promote(self) -> Seeds:
        return Seeds(self._mill.promote(), self._heap)

    def soup(self, collisions: int = 48, seconds: float = 600) -> Soup:
        """Keeps colliding in the background, until either budget is spent or it is stopped."""
        collisions = limits.whole_number("collisions", collisions, 1, _MOST_COLLISIONS)
        return Soup(self, collisions, limits.number("seconds", seconds, 1, 86_400))

    def seeds(self, query: str | None = None) -> Seeds:
        """Those near the query or, with none, all by their standing."""
        if query:
            return Seeds(
                self._heap.near(limits.text("The query", query, limits.BRIEF_CHARACTERS)),
                self._heap,
            )
        return Seeds(
            sorted(self._heap.seeds("stage = 'promoted'"), key=lambda each: -each.standing),
            self._heap,
        )

    def play(self, seed: Seed) -> Piece:
        """A seed's recipe as a piece, which moves to its rhythm or melody if it has one."""
        if not isinstance(seed, Seed):
            raise InputError("play takes a seed, such as mill.seeds()[0].")
        source = compost.source_of(seed.recipe, seed.id)
        canvas = with_options(source.canvas, audio=_sound_of(seed.recipe))
        return stored(replace(source, canvas=canvas), Data())

    @property
    def sources(self) -> Sequence[Scrap]:
        return self._heap.scraps()

    @property
    def fragments(self) -> Sequence[Fragment]:
        return self._heap.fragments()

    @property
    def board(self) -> Seeds:
        seeds = self.seeds()
        counts = (f"{name}: {count:,}" for name, count in self._heap.counts().items())
        seeds.heading = f"{', '.join(counts).capitalize()}, seeds: {len(seeds):,}"
        return seeds

    def __repr__(self) -> str:
        return repr(self.board)


def mill(*, model: str | None = None) -> Mill:
    """The project's compost mill. A model writes its ideas, if one is named.

    >>> heap = mill(); heap.add("photos"); heap.digest(); heap.seeds("the sea")
    """
    return Mill(model)


def _path(thing: object) -> Path:
    if not isinstance(thing, str | PathLike) or not str(thing):
        raise InputError(f"The mill takes a path or a piece, not {thing!r:.60}.")
    return Path(thing).expanduser().resolve()


def _sound_of(recipe: Recipe) -> music.Phrase | None:
    parts = [music.rhythm(recipe.rhythm).phrase()] if recipe.rhythm else []
    parts += [music.phrase(recipe.motif, step=4 / len(recipe.motif))] if recipe.motif else []
    return (
        ((parts[0] | parts[-1] if len(parts) > 1 else parts[0]) * 2).at(recipe.tempo or 100)
        if parts
        else None
    )
