"""Names for pieces, and refinements that apply once however often their cell is run."""

from collections.abc import Mapping
from typing import Any

from liminal_nb import settings
from liminal_nb.core import InputError
from liminal_nb.store import Store, Version, fingerprint

from ._piece import Piece


def remember(name: str, piece: Piece) -> None:
    """Lets `name` find the piece in this notebook, even after a restart."""
    piece.name = name
    piece.store.point("name", _in_this_notebook(name=name), piece.first_version)


def named(name: str, variables: Mapping[str, object], *, edited: bool = True) -> Piece:
    """The piece in a variable, or else the one with this name in this notebook, or this id."""
    if isinstance(piece := variables.get(name), Piece):
        return piece
    store = Store(settings.store_folder())
    if version := store.follow("name", _in_this_notebook(name=name)):
        return Piece(version, store).resume_edit()
    if version := store.version(name):
        return Piece(version, store).resume_edit() if edited else Piece(version, store)
    raise InputError(f"No piece here is called {name!r}. Make one with --name {name} first.")


def refine_once(piece: Piece, text: str, cell: str | None, **options: Any) -> Piece:
    """`piece.refine`, from the version that this cell first refined.

    Where the front end gives no id for the cell, its text stands for it.
    """
    store, root = piece.store, piece.version.root
    keys = [_in_this_notebook(cell=each, root=root) for each in (cell, text.strip()) if each]
    first = store.follow("refined", keys[0]) if keys else None
    start = first if first and _one_line(store, first, piece.version) else piece.version
    refined = piece.at(start).refine(text, **options)
    for key in keys:
        store.point("refined", key, start)
    return refined


def _one_line(store: Store, one: Version, other: Version) -> bool:
    """Whether one descends from the other, edits aside. If not, an earlier cell has changed."""
    lines = [
        {each.id for each in store.lineage(version) if each.origin in ("written", "made")}
        for version in (one, other)
    ]
    return lines[0] <= lines[1] or lines[1] <= lines[0]


def _in_this_notebook(**parts: str) -> str:
    path = settings.notebook_path()
    return fingerprint(notebook=path and path.name, **parts)
