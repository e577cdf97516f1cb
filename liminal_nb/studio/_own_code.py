"""Pieces from the user's own code."""

from os import PathLike
from pathlib import Path

from liminal_nb import domains, settings
from liminal_nb.core import Canvas, InputError, Size, Source, limits
from liminal_nb.store import Store, Version

from ._piece import Piece


def sketch(
    code: str,
    domain: str | None = None,
    *,
    seed: int | None = None,
    size: Size | None = None,
    fps: int | None = None,
    duration: float | None = None,
) -> Piece:
    """A piece that runs `code` as it is written, whether or not it works.

    >>> sketch("function draw() { circle(50, 50, frameCount) }", "p5").seed
    0
    """
    source = source_of(code, domain, seed, Canvas().changed(size=size, fps=fps, duration=duration))
    version, store = Version.new(source, "written"), Store(settings.store_folder())
    store.add_version(version)
    return Piece(version, store)


def load(
    path: str | PathLike[str],
    domain: str | None = None,
    *,
    seed: int | None = None,
    size: Size | None = None,
    fps: int | None = None,
    duration: float | None = None,
) -> Piece:
    """`sketch`, for the code in a file. Its extension and its code tell the domain."""
    source = read_source(path, domain)
    return sketch(source.code, source.domain, seed=seed, size=size, fps=fps, duration=duration)


def source_of(code: str, domain: str | None, seed: int | None, canvas: Canvas) -> Source:
    code = domains.unwrap(limits.text("The code", code, limits.CODE_CHARACTERS))
    chosen = domains.registry[domain] if domain else domains.domain_of_code(code)
    return Source(code, chosen.name, limits.whole_number("seed", seed or 0, 0, limits.SEED), canvas)


def read_source(path: str | PathLike[str], domain: str | None) -> Source:
    path = Path(path).expanduser()
    try:
        with path.open(encoding="utf-8-sig") as file:
            code = file.read(limits.CODE_CHARACTERS + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    code = domains.unwrap(limits.text(str(path), code, limits.CODE_CHARACTERS))
    return source_of(code, domain or domains.domain_of_code(code, path.suffix).name, None, Canvas())
