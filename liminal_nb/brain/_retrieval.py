"""The one search, by words and by meaning."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from typing import Any
from zlib import crc32

import numpy as np

from . import _meaning

DIMENSIONS = 384
CLOSE = 0.33
"""The relevance from which a document is about what was asked. One shared word gives this much."""

_FILLER = frozenset(
    """a about above across after against all along also an and any are around as at be been
    behind below between but by can could do does down each for from get give has have her his
    how i if in inside into is it its just like look looks looking made make makes me more most much my
    near of off on one only onto or our out over please quite really set should show so some
    something such than that the their them then there these they this those through to too
    toward towards under up upon use used using very want was what when where which while who why
    will with work works would you your two three four five six seven eight nine ten new old""".split()  # noqa: SIM905
)


def method() -> str:
    return "meaning and words" if _meaning.can_search_by_meaning() else "words"


def keywords(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text.lower())
    return list(dict.fromkeys(word for word in words if word not in _FILLER and len(word) > 1))


def vectors_of(texts: Sequence[str]) -> Any:
    """Unit vectors that are near for texts that are alike: in meaning or, without the model, in words."""
    if _meaning.can_search_by_meaning():
        return _meaning.embed(texts).reshape(-1, DIMENSIONS)
    counts = np.zeros((len(texts), DIMENSIONS), np.float32)
    for row, text in enumerate(texts):
        for word in keywords(text):
            counts[row, crc32(word.removesuffix("s").encode(errors="replace")) % DIMENSIONS] += 1
    return counts / np.maximum(np.linalg.norm(counts, axis=1, keepdims=True), 1)


def packed(vector: Any) -> bytes:
    return bytes(vector.astype("<f2").tobytes())


def unpacked(blobs: Sequence[bytes]) -> Any:
    return np.frombuffer(b"".join(blobs), "<f2").reshape(-1, DIMENSIONS).astype(np.float32)


def relevance(
    query: str, documents: Sequence[str], terms: Sequence[str] = (), vectors: Any = None
) -> list[float]:
    """How well each document answers the query, from 0 to about 1.

    With `terms`, one for each document, words are looked for only in those. `vectors` are their
    embeddings, where those are already known.
    """
    if not (words := keywords(query)) or not documents:
        return [0.0] * len(documents)
    by_words = _by_words(words, terms or documents)
    if not _meaning.can_search_by_meaning():
        return [share and CLOSE + 0.3 * share for share in by_words]
    by_meaning = (_meaning.embed(documents) if vectors is None else vectors) @ _meaning.embed(
        [query]
    )[0]
    return [
        max(float(near), 0.23) + 0.1 + 0.25 * share if share else max(float(near), 0)
        for near, share in zip(by_meaning, by_words, strict=True)
    ]


def _by_words(words: Sequence[str], documents: Sequence[str]) -> list[float]:
    """Each document's BM25 score, as a share of the best."""
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE documents USING fts5(text, tokenize='porter')")
        index.executemany("INSERT INTO documents(rowid, text) VALUES (?, ?)", enumerate(documents))
        query = " OR ".join(f'"{word}"' for word in words)
        found = dict(index.execute("SELECT rowid, -rank FROM documents(?)", [query]))
    best = max(found.values(), default=1)
    return [found.get(position, 0.0) / best for position in range(len(documents))]
