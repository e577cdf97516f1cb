"""A notebook carries its art: each output holds enough to replay its piece without the store."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from liminal_nb import settings
from liminal_nb.core import Canvas, Run, in_kernel
from liminal_nb.store import Store, Version

from ._piece import Piece
from ._request import Request

MIME = "application/vnd.liminal.piece+json"


@dataclass(frozen=True)
class _Record:
    version: Version
    edit: Version | None = None
    run: Run | None = None
    key: str | None = None
    wish: str | None = None
    edit_run: Run | None = None
    format: Literal[1] = 1


_RECORD = TypeAdapter(_Record)


def output_record(piece: Piece) -> Any:
    """What an output holds under `MIME`."""
    request, first = piece.request, piece.first_version
    edit = piece.store.follow("edit", first.id)
    if request or edit:
        edit_run = _run_of(edit, piece.store) if edit and edit.run != first.run else None
        key, wish = (request.key, request.wish) if request else (None, first.id)
        record = _Record(first, edit, _run_of(first, piece.store), key, wish, edit_run)
    else:
        record = _Record(piece.version, run=_run_of(piece.version, piece.store))
    return _RECORD.dump_python(record, mode="json")


def _run_of(version: Version, store: Store) -> Run | None:
    """The version has the code that matters, and notebooks should stay small."""
    if not (run := store.run(version.run) if version.run else None):
        return None
    attempts = (
        replace(each, code="", verdict=each.verdict if each is run.best else None)
        for each in run.attempts
    )
    return replace(run, attempts=tuple(attempts))


def with_saved_edit(piece: Piece) -> Piece:
    """A code cell's piece at its last edit in the widget, which a moved notebook has only in its output."""
    if not piece.store.follow("edit", piece.id):
        records = (record for path in _notebooks() for record in _records(path, piece.id))
        for record in records:
            if (
                record.version == piece.version
                and record.edit
                and record.edit.source.canvas == piece.canvas
            ):
                _adopt(record, piece.store)
    return piece.resume_edit()


def adopt_saved_output(request: Request, store: Store) -> Version | None:
    """Brings the piece that a saved output holds for this request into the store."""
    records = [record for path in _notebooks() for record in _records(path, request.wish)]
    # A notebook from elsewhere must not grant its pieces files or a network that were not asked for.
    records = [
        record
        for record in records
        if all(
            _fits(each.source.canvas, request.canvas)
            for each in (record.version, record.edit)
            if each
        )
    ]
    exact = [record for record in records if record.key == request.key]
    # Its maker's model may have been named outside the notebook. Naming another is a new request.
    from_elsewhere = [
        record
        for record in records
        if record.run and (not request.model or record.run.model in request.models)
        if store.version(record.version.id) is None
    ]
    for record in exact or from_elsewhere:
        _adopt(record, store)
        store.point("replay", request.key, record.version)
        return record.version
    return None


def _adopt(record: _Record, store: Store) -> None:
    for run in filter(None, (record.run, record.edit_run)):
        store.add_run(run)
    store.add_version(record.version)
    if record.edit:
        store.add_version(record.edit)
        store.point("edit", record.version.id, record.edit)


def _fits(saved: Canvas, asked: Canvas) -> bool:
    """Its maker's preferences may have given it another shape, or less access."""
    shape = {name: getattr(asked, name) for name in ("width", "height", "fps")}
    return replace(saved, **shape, network=saved.network or asked.network) == asked


def _notebooks() -> list[Path]:
    own = settings.notebook_path()
    if own and own.is_file():
        return [own]
    # nbconvert does not say which notebook it runs, and a renamed one keeps its old name.
    return sorted(settings.start_folder().glob("*.ipynb")) if in_kernel() else []


def _records(path: Path, wish: str) -> Iterator[_Record]:
    try:
        content = path.read_bytes()
        cells = json.loads(content)["cells"] if wish.encode() in content else []
        found = [
            output["data"][MIME]
            for cell in cells
            for output in cell.get("outputs", [])
            if MIME in output.get("data", {})
        ]
    except (OSError, ValueError, KeyError):
        return  # A notebook that cannot be read has nothing to replay.
    for data in found:
        try:
            record = _RECORD.validate_python(data)
        except ValidationError:
            continue
        if record.wish == wish:
            yield record
