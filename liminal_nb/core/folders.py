"""Finds the user's own work in a folder, without leaving it."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

_DEPENDENCIES = {
    "node_modules",
    "bower_components",
    "site-packages",
    "venv",
    "__pycache__",
    "vendor",
    "libraries",
    "dist",
    "build",
}
_KEY_FILE = re.compile(
    r"(?:^|[\W_])(?:secrets?|credentials?|passwords?|tokens?|api[-_]?keys?|id_(?:rsa|ed25519|ecdsa))(?:[\W_]|$)"
    r"|^keys?\.|\.(?:pem|key|env|p12|pfx)$",
    re.IGNORECASE,
)
_NOT_WRITTEN_BY_HAND = re.compile(
    r"\.min\.js$|^(?:p5|three|tone)(?:\.\w+)?\.js$|^licen[sc]e|^requirements", re.IGNORECASE
)
Ignores = list[tuple[Path, GitIgnoreSpec]]


def is_key_file(path: Path) -> bool:
    return bool(_KEY_FILE.search(path.name))


def is_borrowed(name: str) -> bool:
    """Whether a relative path is that of a library, or of something else that the user did not write."""
    *folders, last = name.split("/")
    return bool(_DEPENDENCIES.intersection(folders) or _NOT_WRITTEN_BY_HAND.search(last))


def files_in(folder: Path, unreadable: Callable[[Path, str], None]) -> Iterator[Path]:
    """All but what is hidden, ignored by git, a dependency or named like a file of keys."""
    waiting: list[tuple[Path, Ignores]] = [(folder, [])]
    while waiting:
        here, ignores = waiting.pop()
        try:
            entries = sorted(os.scandir(here), key=lambda each: each.name)
            if any(each.name == ".gitignore" and each.is_file() for each in entries):
                lines = (
                    (here / ".gitignore")
                    .read_text(encoding="utf-8-sig", errors="replace")
                    .splitlines()
                )
                ignores = [*ignores, (here, GitIgnoreSpec.from_lines(lines))]
        except (OSError, ValueError) as error:
            unreadable(
                here,
                getattr(error, "strerror", None) or f"Its .gitignore cannot be followed: {error}",
            )
            continue
        if here != folder and any(each.name in ("pyvenv.cfg", "conda-meta") for each in entries):
            continue
        # A link is never followed: what it leads to is either outside, or is found where it lies.
        for entry in (
            each for each in entries if not (each.name.startswith(".") or each.is_symlink())
        ):
            path = Path(entry.path)
            if is_key_file(path) or _is_ignored(path, entry.is_dir(), ignores):
                continue
            if entry.is_dir():
                waiting += [(path, ignores)] * (entry.name not in _DEPENDENCIES)
            elif entry.is_file() and not is_borrowed(path.name):
                yield path


def _is_ignored(path: Path, is_folder: bool, ignores: Ignores) -> bool:
    """The nearest .gitignore that speaks of it decides."""
    verdicts = (
        spec.check_file(path.relative_to(root).as_posix() + "/" * is_folder).include
        for root, spec in ignores[::-1]
    )
    return next((each for each in verdicts if each is not None), False)
