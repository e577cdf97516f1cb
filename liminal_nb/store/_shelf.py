"""Which versions are the gallery's pieces, and which of those are starred or deleted."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._database import transaction
from ._version import Version

_SHOWN = "deleted = 0 AND domain = coalesce(:domain, domain) AND starred >= :starred"


def shelve(database: sqlite3.Connection, version: Version) -> None:
    row = version.id, version.source.domain
    database.execute("INSERT OR IGNORE INTO shelf (version, domain) VALUES (?, ?)", row)


@dataclass(frozen=True)
class Shelf:
    """The pieces of one domain or of all, starred or not, the newest first."""

    folder: Path
    domain: str | None = None
    starred: bool = False

    def count(self) -> int:
        return int(self._rows(f"SELECT count(*) FROM shelf WHERE {_SHOWN}")[0][0])

    def ids(self, start: int, count: int) -> list[str]:
        query = f"SELECT version FROM shelf WHERE {_SHOWN} ORDER BY position DESC LIMIT :count OFFSET :start"
        return [each for (each,) in self._rows(query, start=start, count=count)]

    def texts(self) -> list[tuple[str, str, str, str]]:
        """Each one's id, its briefs as JSON, the start of its code, and what it was seen to look like."""
        return self._rows(
            f"""SELECT id, json_extract(record, '$.briefs'), substr(json_extract(record, '$.source.code'), 1, 600),
            coalesce(json_extract(critique, '$.description'), '')
            FROM shelf JOIN versions ON id = shelf.version LEFT JOIN checks ON checks.version = id
            WHERE {_SHOWN} ORDER BY position DESC"""
        )

    def is_starred(self, version_id: str) -> bool | None:
        """None if it is not on the shelf."""
        rows = self._rows(
            "SELECT starred FROM shelf WHERE version = :id AND deleted = 0", id=version_id
        )
        return bool(rows[0][0]) if rows else None

    def star(self, version: Version, *, starred: bool) -> None:
        with transaction(self.folder) as database:
            shelve(database, version)
            database.execute(
                "UPDATE shelf SET starred = ?, deleted = 0 WHERE version = ?", [starred, version.id]
            )

    def delete(self, version_id: str) -> None:
        # Deletions are numbered, so that they can be undone in turn.
        query = (
            "UPDATE shelf SET deleted = (SELECT max(deleted) + 1 FROM shelf) WHERE version = :id"
        )
        self._rows(query, id=version_id)

    def undelete(self) -> str | None:
        """Puts back the last one that was deleted, and gives its id."""
        last = "deleted > 0 AND deleted = (SELECT max(deleted) FROM shelf)"
        rows = self._rows(f"UPDATE shelf SET deleted = 0 WHERE {last} RETURNING version")
        return rows[0][0] if rows else None

    def meanings(self) -> dict[str, bytes]:
        return dict(self._rows("SELECT words, vector FROM meanings"))

    def add_meanings(self, vectors: Mapping[str, bytes]) -> None:
        with transaction(self.folder) as database:
            database.executemany("INSERT OR IGNORE INTO meanings VALUES (?, ?)", vectors.items())

    def _rows(self, query: str, **values: object) -> list[Any]:
        with transaction(self.folder) as database:
            return database.execute(
                query, {"domain": self.domain, "starred": self.starred, **values}
            ).fetchall()
