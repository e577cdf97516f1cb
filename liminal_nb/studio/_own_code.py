"""Pieces from the user's own code."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from liminal_nb import domains, settings
from liminal_nb.core import CanvasOptions, InputError, Source, limits
from liminal_nb.store import Store, Version

from ._data import Data
from ._options import with_options
from ._piece import Piece


def sketch(
    code: str,
    domain: str | None = None,
    *,
    seed: int | None = None,
    data: Mapping[str, Any] | None = None,
    **options: Unpack[CanvasOptions],
) -> Piece:
    """A piece that runs `code` as it is written, whether or not it works.

    >>> sketch("function draw() { circle(50, 50, frameCount) }", "p5").seed
    0
    """
    return stored(_source(code, "The code", domain, "", seed, options), Data(data))


def load(
    path: str | PathLike[str],
    domain: str | None = None,
    *,
    seed: int | None = None,
    data: Mapping[str, Any] | None = None,
    **options: Unpack[CanvasOptions],
) -> Piece:
    """`sketch`, for the code in a file. Its extension and its code tell the domain."""
    return stored(read_source(path, domain, seed=seed, **options), Data(data))


def read_source(
    path: str | PathLike[str],
    domain: str | None,
    *,
    seed: int | None,
    **options: Unpack[CanvasOptions],
) -> Source:
    path = Path(path).expanduser()
    try:
        with path.open(encoding="utf-8-sig") as file:
            code = file.read(limits.CODE_CHARACTERS + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    return _source(code, str(path), domain, path.suffix, seed, options)


def _source(
    code: str,
    what: str,
    domain: str | None,
    extension: str,
    seed: int | None,
    options: CanvasOptions,
) -> Source:
    code = domains.unwrap(limits.text(what, code, limits.CODE_CHARACTERS))
    chosen = domains.registry[domain] if domain else domains.domain_of_code(code, extension)
    seed = limits.whole_number("seed", seed or 0, 0, limits.SEED)
    source = Source(code, chosen.name, seed, with_options(chosen.canvas, **options))
    domains.program_of(source)
    return source


def stored(source: Source, data: Data) -> Piece:
    source = replace(source, canvas=data.on(source.canvas))
    version, store = Version.new(source, "written"), Store(settings.store_folder())
    store.add_version(version)
    return Piece(version, store, data=data)
