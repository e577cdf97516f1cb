"""Opens the store's SQLite file, making it on first use."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from liminal_nb.core import StoreError

_NOW = "(strftime('%Y-%m-%dT%H:%M:%fZ'))"
# The statements that lead from each format to the next
_MIGRATIONS = (
    (
        f"""CREATE TABLE versions (id TEXT PRIMARY KEY, parent TEXT,
        created TEXT NOT NULL DEFAULT {_NOW}, record TEXT NOT NULL)""",
        f"CREATE TABLE runs (id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT {_NOW}, record TEXT NOT NULL)",
        "CREATE TABLE checks (version TEXT PRIMARY KEY, critique TEXT NOT NULL, still TEXT)",
        "CREATE TABLE pointers (kind TEXT, key TEXT, version TEXT NOT NULL, PRIMARY KEY (kind, key))",
    ),
    (
        """CREATE TABLE shelf (position INTEGER PRIMARY KEY, version TEXT UNIQUE NOT NULL, domain TEXT NOT NULL,
        starred INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 0)""",
        "CREATE INDEX shelf_order ON shelf (deleted, position, domain, starred)",
        "CREATE TABLE meanings (words TEXT PRIMARY KEY, vector BLOB NOT NULL)",
        "CREATE INDEX families ON versions (json_extract(record, '$.root'))",
        """INSERT INTO shelf (version, domain) SELECT id, json_extract(record, '$.source.domain') FROM versions
        WHERE json_extract(record, '$.origin') != 'edited' ORDER BY rowid""",
    ),
)
FORMAT = len(_MIGRATIONS)


@contextmanager
def transaction(folder: Path) -> Iterator[sqlite3.Connection]:
    with connection(folder, "store.sqlite") as database:
        if (found := _format(database)) > FORMAT:
            raise StoreError(f"The store in {folder} is from a newer Liminal. Upgrade Liminal.")
        if found < FORMAT:
            try:
                _migrate(database)
            except sqlite3.OperationalError as error:
                database.rollback()
                # An old store that cannot be written can still replay.
                if not (found and error.sqlite_errorname.startswith("SQLITE_READONLY")):
                    raise
        yield database


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    database.execute("BEGIN IMMEDIATE")
    # Read again, as another kernel may have got here first.
    for number in range(_format(database), FORMAT):
        for statement in _MIGRATIONS[number]:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number + 1}")
    database.commit()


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
