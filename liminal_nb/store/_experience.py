"""What the project's runs have cost, where they went wrong, and what put that right."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from ._database import connection

_SCHEMA = """
CREATE TABLE IF NOT EXISTS patterns (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain TEXT, signature TEXT, rule TEXT, message TEXT,
    failures INTEGER DEFAULT 0, shown INTEGER DEFAULT 0, helped INTEGER DEFAULT 0,
    lesson TEXT DEFAULT '', root_cause TEXT DEFAULT '', fix_pattern TEXT DEFAULT '',
    UNIQUE (domain, signature)
);
CREATE TABLE IF NOT EXISTS tallies (
    time REAL, domain TEXT, model TEXT, strategy TEXT, worked INTEGER, passed INTEGER,
    score REAL, calls INTEGER, tokens INTEGER, seconds REAL
);
CREATE TABLE IF NOT EXISTS trials (key TEXT PRIMARY KEY, record BLOB);
CREATE TABLE IF NOT EXISTS elites (domain TEXT, words TEXT, code TEXT, score REAL, PRIMARY KEY (domain, words));
"""


@dataclass(frozen=True)
class Pattern:
    """One way of going wrong and, once a fix for it has rendered, its lesson."""

    domain: str
    signature: str
    rule: str
    message: str
    failures: int = 0
    shown: int = 0
    helped: int = 0
    """Of the prompts that it was shown in, those whose piece then drew without that fault."""
    lesson: str = ""
    root_cause: str = ""
    fix_pattern: str = ""
    id: int | None = None


@dataclass(frozen=True)
class Tally:
    """How one run went."""

    time: float
    domain: str
    model: str | None
    strategy: str | None
    worked: bool
    passed: bool
    score: float
    calls: int
    tokens: int
    seconds: float


@dataclass(frozen=True)
class Experience:
    folder: Path

    def add(self, tally: Tally | None, patterns: Iterable[Pattern]) -> None:
        """A pattern's counts are added to those that are stored, and its first lesson is kept."""
        with self._open() as database:
            if tally:
                places = ", ".join(f":{each.name}" for each in fields(Tally))
                database.execute(f"INSERT INTO tallies VALUES ({places})", asdict(tally))
            for pattern in map(asdict, patterns):
                this = "domain = :domain AND signature = :signature"
                database.execute(
                    f"""INSERT INTO patterns (domain, signature, rule, message)
                    SELECT :domain, :signature, :rule, :message
                    WHERE :shown = 0 AND NOT EXISTS (SELECT 1 FROM patterns WHERE {this})""",
                    pattern,
                )
                database.execute(
                    f"""UPDATE patterns SET failures = failures + :failures, shown = shown + :shown,
                    helped = helped + :helped WHERE {this}""",
                    pattern,
                )
                database.execute(
                    f"""UPDATE patterns SET lesson = :lesson, root_cause = :root_cause,
                    fix_pattern = :fix_pattern WHERE {this} AND lesson = ''""",
                    pattern,
                )

    def patterns(self, domain: str | None = None) -> list[Pattern]:
        """The commonest first."""
        with self._open() as database:
            query = "SELECT * FROM patterns WHERE domain = coalesce(?, domain) ORDER BY failures DESC, id DESC"
            return [Pattern(**row) for row in database.execute(query, [domain])]

    def forget(self, patterns: Iterable[Pattern]) -> None:
        with self._open() as database:
            database.executemany(
                "DELETE FROM patterns WHERE id = ?", ([each.id] for each in patterns)
            )

    def tallies(self, domain: str | None = None) -> list[Tally]:
        """The oldest first."""
        with self._open() as database:
            query = "SELECT * FROM tallies WHERE domain = coalesce(?, domain) ORDER BY time"
            return [Tally(**row) for row in database.execute(query, [domain])]

    def trial(self, key: str) -> bytes | None:
        """What evolution found when it last tried this."""
        with self._open() as database:
            row = database.execute("SELECT record FROM trials WHERE key = ?", [key]).fetchone()
            return row["record"] if row else None

    def set_trial(self, key: str, record: bytes) -> None:
        with self._open() as database:
            database.execute("INSERT OR REPLACE INTO trials VALUES (?, ?)", [key, record])

    def add_elite(self, domain: str, words: str, code: str, score: float) -> None:
        with self._open() as database:
            database.execute(
                """INSERT INTO elites VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
                SET code = excluded.code, score = excluded.score WHERE excluded.score > score""",
                [domain, words, code, score],
            )

    def elites(self, domain: str) -> dict[str, str]:
        """The best program that has been evolved for each brief."""
        with self._open() as database:
            return dict(
                map(
                    tuple,
                    database.execute("SELECT words, code FROM elites WHERE domain = ?", [domain]),
                )
            )

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with connection(self.folder, "experience.sqlite") as database:
            database.row_factory = sqlite3.Row
            database.executescript(_SCHEMA)
            yield database
