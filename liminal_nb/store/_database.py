"""Opens the store's SQLite file, making it on first use."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from liminal_nb.core import StoreError

FORMAT = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS versions (
    id TEXT PRIMARY KEY,
    parent TEXT,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    record TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS runs (
    id TEXT PRIMARY KEY,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    record TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS checks (
    version TEXT PRIMARY KEY,
    critique TEXT NOT NULL,
    still TEXT
);
CREATE TABLE IF NOT EXISTS pointers (
    kind TEXT,
    key TEXT,
    version TEXT NOT NULL,
    PRIMARY KEY (kind, key)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@contextmanager
def transaction(folder: Path) -> Iterator[sqlite3.Connection]:
    with connection(folder, "store.sqlite") as database:
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise StoreError(f"The store in {folder} is from a newer Liminal. Upgrade Liminal.")
        if found == 0:
            database.executescript(_SCHEMA)
        yield database


@contextmanager
def connection(folder: Path, name: str) -> Iterator[sqlite3.Connection]:
    """A connection for one piece of work, so that threads and kernels share nothing but the file."""
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
        if not any(folder.iterdir()):
            # Only in a folder of our own: LIMINAL_HOME may name one with the user's files in it.
            (folder / ".gitignore").write_text("*\n", encoding="utf-8")
        with closing(sqlite3.connect(folder / name, timeout=30)) as database, database:
            yield database
    except (sqlite3.Error, OSError) as error:
        raise StoreError(
            f"Cannot use the store in {folder}: {error} ({name}). Check that it is writable and that the "
            "disk has room, or set LIMINAL_HOME to another folder."
        ) from None
