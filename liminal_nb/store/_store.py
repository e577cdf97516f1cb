import hashlib
import mimetypes
import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from liminal_nb.core import Critique, Run, Still, StoreError

from ._database import transaction
from ._shelf import shelve
from ._version import Version

Pointer = Literal["replay", "name", "refined", "edit", "picked"]
"""What a request gave, a name is bound to, a cell first refined, a version was last edited to, or was picked from some."""

_VERSION, _RUN, _CRITIQUE = TypeAdapter(Version), TypeAdapter(Run), TypeAdapter(Critique)


@dataclass(frozen=True)
class Check:
    """What was seen when a version last ran."""

    critique: Critique
    still: Still | None


@dataclass(frozen=True)
class Store:
    folder: Path

    def add_version(self, version: Version) -> None:
        record = _VERSION.dump_json(version).decode()
        with transaction(self.folder) as database:
            if database.execute("SELECT 1 FROM versions WHERE id = ?", [version.id]).fetchone():
                return  # So that Run All needs no writing.
            row = version.id, version.parent, record
            database.execute(
                "INSERT OR IGNORE INTO versions (id, parent, record) VALUES (?, ?, ?)", row
            )
            if version.origin in ("written", "made"):
                shelve(database, version)

    def discard(self, version: Version) -> None:
        """Removes a version, unless something leads to it."""
        self._execute(
            """DELETE FROM versions WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM versions WHERE json_extract(record, '$.root') = ?2 AND parent = ?1)
            AND NOT EXISTS (SELECT 1 FROM pointers WHERE version = ?1)
            AND NOT EXISTS (SELECT 1 FROM shelf WHERE version = ?1)""",
            version.id,
            version.root,
        )

    def family(self, version: Version) -> list[Version]:
        """Every version that has the same oldest ancestor, oldest first."""
        query = (
            "SELECT record FROM versions WHERE json_extract(record, '$.root') = ? ORDER BY rowid"
        )
        return [_VERSION.validate_json(record) for (record,) in self._execute(query, version.root)]

    def version(self, version_id: str) -> Version | None:
        rows = self._execute("SELECT record FROM versions WHERE id = ?", version_id)
        return _VERSION.validate_json(rows[0][0]) if rows else None

    def lineage(self, version: Version) -> list[Version]:
        """The version and its ancestors, newest first."""
        rows = self._execute(
            """WITH RECURSIVE line(id, parent, record) AS (
                SELECT id, parent, record FROM versions WHERE id = ?
                UNION SELECT v.id, v.parent, v.record FROM versions v JOIN line ON v.id = line.parent
            ) SELECT record FROM line""",
            version.parent,
        )
        return [version, *(_VERSION.validate_json(record) for (record,) in rows)]

    def add_run(self, run: Run) -> None:
        record = _RUN.dump_json(run).decode()
        self._execute("INSERT OR IGNORE INTO runs (id, record) VALUES (?, ?)", run.id, record)

    def run(self, run_id: str) -> Run | None:
        rows = self._execute("SELECT record FROM runs WHERE id = ?", run_id)
        return _RUN.validate_json(rows[0][0]) if rows else None

    def set_check(self, version: Version, check: Check) -> None:
        name = None
        if still := check.still:
            # The file first: a row must never name a file that is not there.
            name = (
                f"{hashlib.sha256(still.data).hexdigest()}{mimetypes.guess_extension(still.mime)}"
            )
            self.keep(name, lambda draft: draft.write_bytes(still.data))
        critique = _CRITIQUE.dump_json(check.critique).decode()
        self._execute("INSERT OR REPLACE INTO checks VALUES (?, ?, ?)", version.id, critique, name)

    def check(self, version: Version) -> Check | None:
        rows = self._execute("SELECT critique, still FROM checks WHERE version = ?", version.id)
        if not rows:
            return None
        critique, name = _CRITIQUE.validate_json(rows[0][0]), rows[0][1]
        if name is None:
            return Check(critique, None)
        path = self.asset(name)
        if not path.is_file():
            return None  # Running the piece again makes it anew.
        return Check(critique, Still(mimetypes.types_map[path.suffix], path.read_bytes()))

    def point(self, kind: Pointer, key: str, version: Version) -> None:
        if not self._execute(
            "SELECT 1 FROM pointers WHERE (kind, key, version) = (?, ?, ?)", kind, key, version.id
        ):
            self._execute("INSERT OR REPLACE INTO pointers VALUES (?, ?, ?)", kind, key, version.id)

    def follow(self, kind: Pointer, key: str) -> Version | None:
        rows = self._execute("SELECT version FROM pointers WHERE kind = ? AND key = ?", kind, key)
        return self.version(rows[0][0]) if rows else None

    def verify(self) -> None:
        """Raises StoreError unless the database is undamaged and can be written."""
        with transaction(self.folder) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise StoreError(
                    f"The store in {self.folder} is damaged ({verdict}). Restore a backup."
                )
        self.try_writing()

    def try_writing(self) -> None:
        with transaction(self.folder) as database:
            database.execute("INSERT OR REPLACE INTO pointers VALUES ('', '', '')")
            database.rollback()

    def asset(self, name: str) -> Path:
        return self.folder / "assets" / Path(name).name

    def keep(self, name: str, write: Callable[[Path], object]) -> Path:
        """The file of this name. If it is not there, `write` fills a draft that then becomes it."""
        path = self.asset(name)
        if not path.exists():
            with transaction(self.folder):  # It makes the store, and names the remedy if it cannot.
                path.parent.mkdir(exist_ok=True)
                draft = path.with_suffix(f".{secrets.token_hex(4)}.part")
                try:
                    write(draft)
                    with draft.open("r+b") as file:
                        os.fsync(file.fileno())
                    draft.replace(path)
                finally:
                    draft.unlink(missing_ok=True)
        return path

    def _execute(self, statement: str, *values: str | None) -> list[tuple[str, ...]]:
        with transaction(self.folder) as database:
            return database.execute(statement, values).fetchall()
