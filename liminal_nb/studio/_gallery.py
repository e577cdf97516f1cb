"""The project's pieces."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, overload

from liminal_nb import brain, domains, settings
from liminal_nb.core import InputError, Live, StoreError, limits, progress
from liminal_nb.store import Shelf, Store, Version

from . import _publishing
from ._feeding import credit
from ._names import named
from ._piece import Piece

_AT_A_TIME = 200


class Gallery(Sequence[Piece], Live):
    """The newest first or, after a search, the nearest. Each is at its last edit in a widget."""

    def __init__(self, shelf: Shelf, query: str = "") -> None:
        self.shelf, self.query, self._store = shelf, query, Store(shelf.folder)
        self._found = _search(shelf, query) if query.strip() else None

    def __len__(self) -> int:
        return self.shelf.count() if self._found is None else len(self._found)

    @overload
    def __getitem__(self, which: int | str) -> Piece: ...
    @overload
    def __getitem__(self, which: slice) -> list[Piece]: ...

    def __getitem__(self, which: int | str | slice) -> Piece | list[Piece]:
        """By place, or by id or name."""
        if isinstance(which, str):
            return named(which, {}, edited=False)
        places = range(len(self))[which]
        if isinstance(places, int):
            return self[places : places + 1][0]
        start, count = min(places, default=0), max(places, default=-1) - min(places, default=0) + 1
        ids = (
            self.shelf.ids(start, count)
            if self._found is None
            else self._found[start : start + count]
        )
        return [self._piece(ids[place - start]) for place in places if place - start < len(ids)]

    def __iter__(self) -> Iterator[Piece]:
        # The ids first, so that deleting on the way skips nothing.
        return map(self._piece, self.shelf.ids(0, -1) if self._found is None else list(self._found))

    def __contains__(self, piece: object) -> bool:
        ids = self.shelf.ids(0, -1) if self._found is None else self._found
        return isinstance(piece, Piece) and self._entry(piece).id in ids

    def search(self, query: str) -> Gallery:
        """Those whose brief, comments or looks are near to the query in words or meaning."""
        return Gallery(self.shelf, limits.text("The query", query, limits.BRIEF_CHARACTERS))

    @property
    def starred(self) -> Gallery:
        return Gallery(replace(self.shelf, starred=True), self.query)

    def is_starred(self, piece: Piece) -> bool:
        return bool(self.shelf.is_starred(self._entry(piece).id))

    def star(self, piece: Piece, starred: bool = True) -> None:
        """A variation, or an edit from Python, becomes a piece of the gallery when it is starred."""
        self._store.add_version(piece.version)
        if starred != self.is_starred(piece):
            credit(self._store, piece.run, 1 if starred else -1)
        self.shelf.star(self._entry(piece), starred=starred)

    def delete(self, piece: Piece) -> None:
        """Takes it out of the gallery. Its cell still replays it."""
        entries = (each.id for each in (self._entry(piece), piece.first_version))
        if not (
            entry := next(
                (each for each in entries if self.shelf.is_starred(each) is not None), None
            )
        ):
            raise InputError("That piece is not in the gallery, or has been deleted already.")
        self.shelf.delete(entry)
        if self._found and entry in self._found:
            self._found.remove(entry)

    def undo(self) -> Piece:
        """Brings back the last piece that was deleted, however long ago."""
        if not (entry := self.shelf.undelete()):
            raise InputError("Nothing has been deleted.")
        self._found = _search(self.shelf, self.query) if self._found is not None else None
        return self._piece(entry)

    def export(self, folder: str | PathLike[str], *, title: str = "Gallery") -> Path:
        """Writes a site that needs no server or network, and gives its index.html."""
        with progress():
            return _publishing.write_site(list(self), Path(folder).expanduser(), title)

    def write(self, folder: str | PathLike[str]) -> list[Path]:
        """Writes each piece's code, picture and notes into a folder of its own, for git."""
        return [_publishing.write_files(each, Path(folder).expanduser()) for each in self]

    def _piece(self, entry: str) -> Piece:
        version = self._store.version(entry)
        assert version
        piece = Piece(version, self._store).resume_edit()
        # A refinement in the widget has a place of its own.
        return piece if piece.version.run == version.run else Piece(version, self._store)

    def _entry(self, piece: Piece) -> Version:
        if not isinstance(piece, Piece):
            raise InputError(
                f"That is a {type(piece).__name__}, not a Piece. Take one from the gallery, as in gallery[0]."
            )
        first = piece.first_version
        stands_for_it = (
            self._store.follow("edit", first.id) == piece.version and first.run == piece.version.run
        )
        return first if stands_for_it else piece.version

    def __repr__(self) -> str:
        lines = [
            f"{each.id}  {'*' if self.is_starred(each) else ' '} {each.domain:11} {each.title[:70]}"
            for each in self[:24]
        ]
        return "\n".join([f"{len(self):,} piece{'s' * (len(self) != 1)}", *lines])


def gallery(
    query: str | None = None, *, domain: str | None = None, starred: bool = False
) -> Gallery:
    """The project's stored pieces.

    >>> gallery("the sea").starred.export("site")
    """
    found = Gallery(
        Shelf(settings.store_folder(), domain and domains.registry[domain].name, starred)
    )
    return found.search(query) if query else found


def _search(shelf: Shelf, query: str) -> list[str]:
    words = {entry: _words(*texts) for entry, *texts in shelf.texts()}
    documents = list(dict.fromkeys(words.values()))
    nearness = dict(
        zip(
            documents,
            brain.relevance(query, documents, vectors=_vectors(shelf, documents)),
            strict=True,
        )
    )
    near = (entry for entry in words if nearness[words[entry]] >= 0.9 * brain.CLOSE)
    return sorted(near, key=lambda entry: -nearness[words[entry]])


def _words(briefs: str, code: str, looks: str) -> str:
    if said := "; ".join(json.loads(briefs)):
        return said[:600]
    return (
        " ".join([*re.findall(r"(?://|<!--|/\*) *([A-Za-z][^\n*>]*)", code), looks]).strip() or code
    )


def _vectors(shelf: Shelf, documents: list[str]) -> Any:
    """Each text is embedded once for the whole life of the store."""
    if not (documents and brain.can_search_by_meaning()):
        return None
    known = shelf.meanings()
    new = [each for each in documents if each not in known]
    for start in range(0, len(new), _AT_A_TIME):
        part = new[start : start + _AT_A_TIME]
        vectors = {
            text: brain.packed(each) for text, each in zip(part, brain.embed(part), strict=True)
        }
        known |= vectors
        with suppress(StoreError):
            shelf.add_meanings(vectors)
    return brain.unpacked([known[each] for each in documents])
