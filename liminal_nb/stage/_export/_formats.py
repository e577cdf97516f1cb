"""Picks the writer for a file name, and puts its work in place only once it is whole."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

from liminal_nb import domains
from liminal_nb.core import InputError, Size, Source, limits, write_whole

from . import _html, _pictures, _sound, _vector, _video
from ._order import Order

Writer = Callable[[Order, Path], None]


class ExportOptions(TypedDict, total=False):
    size: Size | None
    """The longer side in pixels, or (width, height) for another shape. The piece is redrawn."""
    fps: int | None
    duration: float | None
    at: float | None
    """For one picture, the moment in seconds."""
    loop: bool
    """Blend the end into the start, so that it repeats with no seam."""
    transparent: bool
    """For PNG. It is on unless you turn it off."""
    mm: float | None
    """For one picture, the longer side on paper. Without a size, it is drawn at 300 dpi."""
    embed_data: bool
    """For HTML, whether the piece's data may go into the file."""
    executor: object
    """For video, a `concurrent.futures` executor or a Dask client that draws the frames."""


def export(
    source: Source,
    path: Path,
    title: str,
    poster: Callable[[], str | None],
    **options: Unpack[ExportOptions],
) -> Path:
    limits.keywords(options, ExportOptions)
    order = Order.of(source, title, poster, **options)
    return write_whole(path, partial(_writer(order, path), order))


def formats_for(source: Source) -> list[str]:
    """The extensions that it can be saved under, with no further option."""
    order = Order.of(source, "", lambda: None)
    left_out = (".jpeg", ".midi", ".htm", ".mjs", ".jsx", ".ts", ".glsl", ".fs", ".str", ".strudel")
    writers = _writers(order, "")
    return [
        each
        for each in sorted(writers, key=lambda each: writers[each] is _write_source)
        if each not in left_out and not (each == ".html" and source.canvas.data)
    ]


def _writers(order: Order, name: str) -> dict[str, Writer]:
    domain, program = domains.registry[order.source.domain], order.program
    page = domains.is_markup(order.source.code)
    own = [each for each in domain.extensions if each.startswith(".htm") == page or each == ".svg"]
    writers: dict[str, Writer] = dict.fromkeys(own or domain.extensions, _write_source)
    if program.shows:
        writers |= dict.fromkeys(_pictures.STILLS, _pictures.write_still)
        if re.search(_pictures.COUNTER, name):
            writers[".png"] = _pictures.write_sequence
        writers |= dict.fromkeys((".gif", ".mp4", ".webm"), _video.write_video)
    if order.sounds:
        writers |= {".wav": _sound.write_wav, ".mp3": _sound.write_mp3}
    if program.notated:
        writers |= dict.fromkeys((".mid", ".midi"), _sound.write_midi)
    if ".svg" in writers:
        writers[".svg"] = _vector.write_svg
    writers[".html"] = _html.write_html
    return writers


def _writer(order: Order, path: Path) -> Writer:
    domain, writers = domains.registry[order.source.domain], _writers(order, path.name)
    extension = path.suffix.lower()
    if extension not in writers:
        raise InputError(
            f"This {domain.title} piece cannot be saved as {extension or 'a file with no extension'}. "
            f"Use one of: {', '.join(writers)}."
        )
    if order.mm and writers[extension] not in (_vector.write_svg, _pictures.write_still):
        raise InputError("mm is only for one picture, as SVG, PNG, JPEG or PDF. Leave it out.")
    return writers[extension]


def _write_source(order: Order, path: Path) -> None:
    code = domains.registry[order.source.domain].as_file(order.source.code)
    path.write_text(code, encoding="utf-8", newline="\n")
