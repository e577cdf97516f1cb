"""Pieces as a static site, and as plain files."""

import mimetypes
import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from jinja2 import Template

from liminal_nb import domains, stage
from liminal_nb.core import InputError, LiminalError, Still, emit, write_whole

from ._piece import Piece

_OURS = '<meta name="generator" content="Liminal">'


def write_site(pieces: Sequence[Piece], folder: Path, title: str) -> Path:
    index, cards = folder / "index.html", []
    if index.is_file() and _OURS.encode() not in index.read_bytes():
        raise InputError(f"{index} is not from Liminal, and would be lost. Choose another folder.")
    for done, piece in enumerate(pieces, 1):
        stem, still = folder / "pieces" / _name(piece), _still(piece)
        picture = _write(stem.with_suffix(_ending(still)), still.data) if still else None
        page = None
        # A page would hold the rows of a piece with data, so that is only a picture.
        if not piece.canvas.data:
            html = stage.page_of(
                piece.source, piece.title or _name(piece), piece.poster, stem.parent / "libraries"
            )
            page = _write(stem.with_suffix(".html"), html.encode())
        cards.append(
            {
                "piece": piece,
                "domain": domains.registry[piece.domain].title,
                "picture": picture,
                "page": page,
            }
        )
        emit("progress", "Exporting", passing=True, done=done, total=len(pieces))
    template = Template(
        (files(__package__) / "site.html.jinja").read_text(encoding="utf-8"), autoescape=True
    )
    return _write(index, template.render(title=title, cards=cards).encode())


def write_files(piece: Piece, folder: Path) -> Path:
    """The folder is named for the version, so a file that is already there is only ever the user's edit."""
    domain, still, own = domains.registry[piece.domain], _still(piece), folder / _name(piece)
    is_page = domains.is_markup(piece.code) and ".html" in domain.extensions
    code = f"piece{'.html' if is_page else domain.extensions[0]}"
    contents = {code: domain.as_file(piece.code).encode()}
    notes = [f"# {_plain(piece.title or 'Untitled')}"]
    if still:
        contents[f"picture{_ending(still)}"] = still.data
        notes.append(f"![The piece](picture{_ending(still)})")
    notes.append(f"The code is in [{code}]({code}).")
    for heading, lines in piece.explain().sections.items():
        notes += [f"## {heading}", "\n".join(f"- {_plain(line)}" for line in lines)]
    contents["README.md"] = ("\n\n".join(notes) + "\n").encode()
    for name, content in contents.items():
        if not (own / name).exists():
            _write(own / name, content)
    return own


def _name(piece: Piece) -> str:
    words = re.findall(r"[a-z0-9]+", piece.title.lower())[:5]
    return f"{'-'.join(words)[:40] or piece.domain}-{piece.id[:8]}"


def _plain(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&$~|])", r"\\\1", " ".join(text.split()))


def _still(piece: Piece) -> Still | None:
    try:
        return (piece.store.check(piece.version) or piece.check()).still
    except LiminalError:  # No browser, or its data is gone.
        return None


def _ending(still: Still) -> str:
    return mimetypes.guess_extension(still.mime) or ""


def _write(path: Path, content: bytes) -> Path:
    return write_whole(path, lambda draft: draft.write_bytes(content))
