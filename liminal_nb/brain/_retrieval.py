import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing


def relevance(query: str, documents: Sequence[str]) -> list[float]:
    """How well each document answers the query. 0 means that they share no word."""
    words = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"\w{3,}", query)))
    if not words:
        return [0.0] * len(documents)
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE documents USING fts5(text, tokenize='porter')")
        index.executemany("INSERT INTO documents(rowid, text) VALUES (?, ?)", enumerate(documents))
        found = dict(index.execute("SELECT rowid, -rank FROM documents(?)", [words]))
    return [found.get(position, 0.0) for position in range(len(documents))]
