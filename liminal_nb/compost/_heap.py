"""The mill's own database. It is all made from files and pieces, so deleting it loses none of those."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from liminal_nb import brain
from liminal_nb.core import Seed
from liminal_nb.store import connection

_SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, hash TEXT UNIQUE, stage TEXT DEFAULT 'added',
    digest TEXT DEFAULT '{}', problem TEXT DEFAULT '', is_new INTEGER DEFAULT 1
);
CREATE INDEX IF NOT EXISTS by_stage ON sources (stage);
CREATE TABLE IF NOT EXISTS fragments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, source INTEGER REFERENCES sources ON DELETE CASCADE,
    kind TEXT, text TEXT, parts TEXT, vector BLOB
);
CREATE INDEX IF NOT EXISTS by_source ON fragments (source);
CREATE TABLE IF NOT EXISTS seeds (
    id INTEGER PRIMARY KEY AUTOINCREMENT, stage TEXT DEFAULT 'collided', record TEXT, vector BLOB, picture TEXT DEFAULT ''
);
CREATE INDEX IF NOT EXISTS seeds_by_stage ON seeds (stage);
CREATE TABLE IF NOT EXISTS ancestry (
    seed INTEGER REFERENCES seeds ON DELETE CASCADE, fragment INTEGER REFERENCES fragments ON DELETE CASCADE,
    PRIMARY KEY (seed, fragment)
);
CREATE INDEX IF NOT EXISTS by_fragment ON ancestry (fragment);
CREATE TRIGGER IF NOT EXISTS orphans BEFORE DELETE ON fragments BEGIN
    DELETE FROM seeds WHERE id IN (SELECT seed FROM ancestry WHERE fragment = old.id);
END;
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value);
INSERT OR IGNORE INTO facts VALUES ('edition', random()), ('space', '');
CREATE TRIGGER IF NOT EXISTS promoted AFTER UPDATE OF stage, vector ON seeds BEGIN
    UPDATE facts SET value = random() WHERE name = 'edition';
END;
CREATE TRIGGER IF NOT EXISTS removed AFTER DELETE ON seeds BEGIN
    UPDATE facts SET value = random() WHERE name = 'edition';
END;
PRAGMA user_version = 1;
COMMIT;
"""
SEED = TypeAdapter(Seed)
_CANDIDATES = 40
_matrix: dict[object, tuple[list[int], Any]] = {}


@dataclass(frozen=True)
class Scrap:
    """A file or a piece on the heap."""

    id: int
    name: str
    hash: str
    stage: str
    digest: dict[str, Any]
    problem: str


@dataclass(frozen=True)
class Fragment:
    id: int
    source: str
    kind: str
    text: str
    parts: dict[str, Any]


@dataclass(frozen=True)
class Heap:
    folder: Path

    @contextmanager
    def open(self) -> Iterator[sqlite3.Connection]:
        with connection(self.folder, "compost.sqlite") as database:
            if not database.execute("PRAGMA user_version").fetchone()[0]:
                database.executescript(_SCHEMA)
            database.execute("PRAGMA foreign_keys = ON")
            yield database

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.open() as database:
            return database.execute(query, values).fetchall()

    def scraps(self, where: str = "1", *values: object) -> list[Scrap]:
        rows = self.rows(
            f"SELECT id, name, hash, stage, digest, problem FROM sources WHERE {where} ORDER BY id",
            *values,
        )
        return [
            Scrap(number, name, content, stage, json.loads(digest), problem)
            for number, name, content, stage, digest, problem in rows
        ]

    def fragments(self, where: str = "1", *values: object) -> list[Fragment]:
        query = f"""SELECT f.id, name, kind, text, parts FROM fragments f JOIN sources s ON s.id = source
            WHERE {where} ORDER BY f.id"""
        return [
            Fragment(number, name, kind, text, json.loads(parts))
            for number, name, kind, text, parts in self.rows(query, *values)
        ]

    def seeds(self, where: str, *values: object) -> list[Seed]:
        return [
            SEED.validate_json(record)
            for (record,) in self.rows(
                f"SELECT record FROM seeds WHERE {where} ORDER BY id", *values
            )
        ]

    def pictures(self, seeds: Sequence[Seed]) -> dict[int, str]:
        query = "SELECT id, picture FROM seeds WHERE id IN (SELECT value FROM json_each(?))"
        return dict(self.rows(query, json.dumps([each.id for each in seeds])))

    def has_news(self) -> bool:
        return bool(self.rows("SELECT 1 FROM sources WHERE is_new AND stage = 'shredded' LIMIT 1"))

    def counts(self) -> dict[str, int]:
        return {
            table: self.rows(f"SELECT count(*) FROM {table}")[0][0]
            for table in ("sources", "fragments")
        }

    def vectors(self) -> tuple[list[int], Any]:
        """Of the promoted seeds. They stay in memory until those change."""
        facts = dict(self.rows("SELECT * FROM facts"))
        if facts["space"] != brain.method():
            self._embed_anew()
            return self.vectors()
        if not (found := _matrix.get(key := (self.folder, facts["edition"]))):
            rows = self.rows("SELECT id, vector FROM seeds WHERE stage = 'promoted' ORDER BY id")
            _matrix.clear()
            found = _matrix[key] = (
                [number for number, _ in rows],
                brain.unpacked([vector for _, vector in rows]),
            )
        return found

    def near(self, query: str) -> list[Seed]:
        """The promoted seeds that have to do with it, the nearest and best first."""
        ids, vectors = self.vectors()
        if not ids:
            return []
        likeness = vectors @ brain.vectors_of([query])[0]
        places = np.sort(np.argpartition(-likeness, min(_CANDIDATES, len(ids)) - 1)[:_CANDIDATES])
        found = {
            each.id: each
            for each in self.seeds(
                "id IN (SELECT value FROM json_each(?))", json.dumps([ids[each] for each in places])
            )
        }
        places = [each for each in places if ids[each] in found]  # type: ignore[assignment]
        seeds = [found[ids[each]] for each in places]
        nearness = brain.relevance(query, [each.text for each in seeds], vectors=vectors[places])
        ranked = sorted(
            zip(nearness, seeds, strict=True), key=lambda each: -each[0] * (0.5 + each[1].standing)
        )
        return [seed for near, seed in ranked if near >= brain.CLOSE]

    def _embed_anew(self) -> None:
        """The model that searches by meaning has come or gone since the vectors were made."""
        with self.open() as database:
            for table, text in (("fragments", "text"), ("seeds", "json_extract(record, '$.text')")):
                for number, words in database.execute(f"SELECT id, {text} FROM {table}").fetchall():
                    database.execute(
                        f"UPDATE {table} SET vector = ? WHERE id = ?",
                        [brain.packed(brain.vectors_of([words])), number],
                    )
            database.execute("UPDATE facts SET value = ? WHERE name = 'space'", [brain.method()])
