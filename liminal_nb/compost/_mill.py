"""The five stages."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from random import Random
from typing import Any, TypeVar

import numpy as np
from PIL import Image

from liminal_nb import brain, conversation, guardrails, stage
from liminal_nb.core import BrowserError, InputError, Seed, emit
from liminal_nb.core.folders import files_in, is_key_file

from . import _collision, _digesting, _shredding
from ._heap import SEED, Fragment, Heap, Scrap

Item = TypeVar("Item")

_AT_A_TIME = 100
_LEAST_SCORE, _LEAST_NOVELTY = 0.5, 0.06
_UNTRIED = 0.5


@dataclass
class Report:
    """What a call did."""

    counts: dict[str, int] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)
    """Why each file that could not be read was left out."""

    def __repr__(self) -> str:
        done = ", ".join(f"{name}: {count:,}" for name, count in self.counts.items()).capitalize()
        return "\n".join(
            [done, *(f"Left out {name}: {why}" for name, why in self.problems.items())]
        )


@dataclass(frozen=True)
class Mill:
    heap: Heap

    def add(self, path: Path) -> Report:
        report = Report({"added": 0, "already there": 0})
        if not path.is_dir():
            _refuse_unless_compostable(path)
        found = files_in(path, lambda each, why: report.problems.update({str(each): why}))
        files = list(filter(_digesting.medium_of, found)) if path.is_dir() else [path]
        for part in _in_parts(files, "Adding"):
            hashes = {}
            for file in part:
                try:
                    hashes[str(file).encode().decode()] = _digesting.hash_of(file)
                except (OSError, UnicodeError) as error:
                    report.problems[ascii(str(file))[1:-1]] = (
                        f"It cannot be read: {getattr(error, 'strerror', 'its name is not text')}."
                    )
            with self.heap.open() as database:
                for row in hashes.items():
                    database.execute(
                        "DELETE FROM sources WHERE name = ? AND hash != ?", row
                    )  # It has changed.
                    new = database.execute(
                        "INSERT OR IGNORE INTO sources (name, hash) VALUES (?, ?)", row
                    ).rowcount
                    report.counts["added" if new else "already there"] += 1
        return report

    def add_piece(
        self, name: str, version_id: str, digest: _digesting.Digest, *, asked: bool
    ) -> bool:
        """One that was not `asked` for joins the next collisions, and does not set any off."""
        query = """INSERT OR IGNORE INTO sources (name, hash, stage, digest, is_new) VALUES (?, ?, 'digested', ?, ?)
            ON CONFLICT (hash) DO UPDATE SET is_new = 1, digest = excluded.digest
            WHERE excluded.is_new AND NOT json_extract(digest, '$.asked') RETURNING id"""
        return bool(
            self.heap.rows(query, name, version_id, json.dumps({**digest, "asked": asked}), asked)
        )

    def remove(self, scraps: Iterable[Scrap]) -> None:
        with self.heap.open() as database:
            database.executemany("DELETE FROM sources WHERE id = ?", ([each.id] for each in scraps))

    def digest(self) -> Report:
        report = Report({"digested": 0})
        for part in _in_parts(self.heap.scraps("stage IN ('added', 'unreadable')"), "Digesting"):
            rows = []
            for scrap in part:
                try:
                    rows.append(
                        (
                            "digested",
                            json.dumps(_digesting.digest(Path(scrap.name), scrap.hash)),
                            "",
                            scrap.id,
                        )
                    )
                    report.counts["digested"] += 1
                except InputError as error:
                    rows.append(("unreadable", "{}", str(error), scrap.id))
                    report.problems[scrap.name] = str(error)
            with self.heap.open() as database:
                database.executemany(
                    "UPDATE sources SET stage = ?, digest = ?, problem = ? WHERE id = ?", rows
                )
        return report

    def shred(self) -> list[Fragment]:
        self.heap.vectors()  # So that the old and the new are in one space
        ((before,),) = self.heap.rows("SELECT coalesce(max(id), 0) FROM fragments")
        for part in _in_parts(
            [each for (each,) in self.heap.rows("SELECT id FROM sources WHERE stage = 'digested'")],
            "Shredding",
        ):
            scraps = self.heap.scraps("id IN (SELECT value FROM json_each(?))", json.dumps(part))
            shreds = {
                each.id: _shredding.shred(each.digest, PurePath(each.name).name) for each in scraps
            }
            rows = {
                source: [
                    (source, kind, text, json.dumps(parts), brain.packed(brain.vectors_of([text])))
                    for kind, text, parts in found
                ]
                for source, found in shreds.items()
            }
            with self.heap.open() as database:
                for source, own in rows.items():
                    if database.execute(
                        "UPDATE sources SET stage = 'shredded' WHERE id = ? AND stage = 'digested'",
                        [source],
                    ).rowcount:
                        database.executemany(
                            "INSERT INTO fragments (source, kind, text, parts, vector) VALUES (?, ?, ?, ?, ?)",
                            own,
                        )
        return self.heap.fragments("f.id > ?", before)

    def collide(self, count: int, model: str | None) -> list[Seed]:
        self.heap.vectors()
        ((made,),) = self.heap.rows(
            "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'seeds'"
        )
        found = list(_collision.collisions(self.heap, count, Random(made)))
        written = (
            conversation.branches(
                lambda each: _collision.written_idea(each[0], model), found, at_once=6
            )
            if model
            else [""] * len(found)
        )
        texts = [
            idea or _collision.plain_idea(*each) for idea, each in zip(written, found, strict=True)
        ]
        seeds, vectors = [], brain.vectors_of(texts)
        with self.heap.open() as database:
            for (group, recipe), text, vector in zip(found, texts, vectors, strict=True):
                (number,) = database.execute(
                    "INSERT INTO seeds (vector) VALUES (?) RETURNING id", [brain.packed(vector)]
                ).fetchone()
                sources, fragments = (
                    tuple(each.source for each in group),
                    tuple(each.text[:200] for each in group),
                )
                seeds.append(Seed(number, text, sources, fragments, recipe))
                database.execute(
                    "UPDATE seeds SET record = ? WHERE id = ?",
                    [SEED.dump_json(seeds[-1]).decode(), number],
                )
                database.executemany(
                    "INSERT OR IGNORE INTO ancestry VALUES (?, ?)",
                    [(number, each.id) for each in group],
                )
            database.execute("UPDATE sources SET is_new = 0 WHERE is_new AND stage = 'shredded'")
        return seeds

    def score(self) -> list[Seed]:
        _, known = self.heap.vectors()
        scored = []
        for (seed,) in _in_parts(self.heap.seeds("stage = 'collided'"), "Trying", 1):
            recipe, picture = seed.recipe, ""
            try:
                review = guardrails.review(_collision.source_of(recipe, seed.id), generated=True)
                trial = review.critique.score
                picture = stage.still_of(_halved(review.evidence.frame)).address if trial else ""
            except BrowserError:
                trial = _UNTRIED
            parts = (
                min(len(recipe.words.split()) / 6, 1),
                min(len(recipe.palette) / 4, 1),
                bool(recipe.rhythm or recipe.motif),
            )
            novelty = min(
                2 * (1 - float((known @ brain.vectors_of([seed.text])[0]).max(initial=0))), 1
            )
            scored.append(
                replace(
                    seed,
                    novelty=round(max(novelty, 0), 3),
                    substance=round(min(sum(parts) / 2.5, 1), 3),
                    trial=trial,
                )
            )
            record = SEED.dump_json(scored[-1]).decode()
            self.heap.rows(
                "UPDATE seeds SET stage = 'scored', record = ?, picture = ? WHERE id = ?",
                record,
                picture,
                seed.id,
            )
        return scored

    def promote(self) -> list[Seed]:
        """The better half of those that were scored, leaving out any that says what a better one does."""
        scored = sorted(self.heap.seeds("stage = 'scored'"), key=lambda each: -each.score)
        chosen: list[Seed] = []
        for seed in scored[: (len(scored) + 1) // 2]:
            vectors = brain.vectors_of([each.text for each in (seed, *chosen)])
            novelty = min(seed.novelty or 0, 1 - (vectors[1:] @ vectors[0]).max(initial=0))
            chosen += [seed] * bool(seed.score >= _LEAST_SCORE and novelty >= _LEAST_NOVELTY)
        with self.heap.open() as database:
            stages = (("promoted" if each in chosen else "spent", each.id) for each in scored)
            database.executemany("UPDATE seeds SET stage = ? WHERE id = ?", stages)
            database.execute(
                "UPDATE seeds SET picture = '' WHERE stage = 'spent' AND picture != ''"
            )
        return chosen

    def credit(self, ids: Iterable[int], merit: float, *, uses: int) -> None:
        change = """json_set(record, '$.uses', json_extract(record, '$.uses') + ?,
            '$.merit', json_extract(record, '$.merit') + ?)"""
        for number in ids:
            self.heap.rows(f"UPDATE seeds SET record = {change} WHERE id = ?", uses, merit, number)


def _halved(frame: Any) -> Any:
    return np.asarray(Image.fromarray(frame).reduce(2))


def _refuse_unless_compostable(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"There is no file or folder at {path}. Check the path.")
    if is_key_file(path):
        raise InputError(f"{path.name} is named like a file of keys. If it is not one, rename it.")
    if not _digesting.medium_of(path):
        raise InputError(f"The mill cannot digest {path.name}. It takes: {_digesting.EXTENSIONS}")


def _in_parts(
    items: Sequence[Item], doing: str, size: int = _AT_A_TIME
) -> Iterator[Sequence[Item]]:
    size = min(size, max(1, len(items) // 50))
    for start in range(0, len(items), size):
        yield items[start : start + size]
        emit("progress", doing, passing=True, done=min(start + size, len(items)), total=len(items))
