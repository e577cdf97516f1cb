"""Short notes on each library as it is pinned, and on making art. They are in `knowledge/`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ._retrieval import CLOSE, relevance


@dataclass(frozen=True)
class Note:
    topic: str
    """A domain's name, "art" or "music"."""
    source: str
    """Its file's heading, which names the library and its version."""
    title: str
    text: str

    def __str__(self) -> str:
        return f"{self.title} ({self.source}): {self.text}"


@cache
def _library() -> list[Note]:
    notes = []
    for path in sorted((files(__package__) / "knowledge").iterdir(), key=lambda path: path.name):
        heading, *sections = re.split(r"^## ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        for title, _, text in (each.partition("\n") for each in sections):
            notes.append(
                Note(
                    path.name.removesuffix(".md"),
                    heading.strip("# \n"),
                    title,
                    " ".join(text.split()),
                )
            )
    return notes


def notes_on(query: str, topics: Sequence[str] = (), *, only_close: bool = True) -> list[Note]:
    """The notes on these topics, or on any, with the most relevant first."""
    notes = [each for each in _library() if each.topic in topics or not topics]
    scores = relevance(query, [f"{each.title}. {each}" for each in notes])
    order = sorted(range(len(notes)), key=scores.__getitem__, reverse=True)
    return [notes[i] for i in order if scores[i] >= CLOSE or not only_close]
