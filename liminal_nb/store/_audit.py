"""A log in which each entry holds the hash of the one before, so that a change shows."""

import hashlib
import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ._database import connection

# AUTOINCREMENT makes SQLite remember the highest position, which gives away a cut-off end.
_SCHEMA = """CREATE TABLE IF NOT EXISTS entries (
    position INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT NOT NULL, hash TEXT NOT NULL
)"""
_turn = threading.Lock()  # Quicker than SQLite's own waiting, when fifty branches answer at once.


@dataclass(frozen=True)
class AuditLog:
    folder: Path

    def append(self, kind: str, **facts: object) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        record = json.dumps({"time": now, "kind": kind, **facts})
        with _turn, self._open() as database:
            database.execute("PRAGMA synchronous = NORMAL")
            database.execute("BEGIN IMMEDIATE")
            last = database.execute(
                "SELECT hash FROM entries ORDER BY position DESC LIMIT 1"
            ).fetchone()
            row = record, _link(last[0] if last else "", record)
            database.execute("INSERT INTO entries (record, hash) VALUES (?, ?)", row)

    def latest(self, count: int) -> list[dict[str, Any]]:
        """Oldest first."""
        with self._open() as database:
            rows = database.execute("SELECT * FROM entries ORDER BY position DESC LIMIT ?", [count])
            return [
                {"position": at, "hash": link, **json.loads(record)} for at, record, link in rows
            ][::-1]

    def first_break(self) -> int | None:
        """The position of the first entry that was changed or removed."""
        before, count = "", 0
        with self._open() as database:
            database.execute("BEGIN")
            for count, (position, record, link) in enumerate(
                database.execute("SELECT * FROM entries"), 1
            ):
                if position != count or link != _link(before, str(record)):
                    return count
                before = link
            (written,) = database.execute(
                "SELECT coalesce(max(seq), 0) FROM sqlite_sequence"
            ).fetchone()
        return count + 1 if written > count else None

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with connection(self.folder, "audit.sqlite") as database:
            database.execute(_SCHEMA)
            yield database


def _link(before: str, record: str) -> str:
    return hashlib.sha256((before + record).encode()).hexdigest()
