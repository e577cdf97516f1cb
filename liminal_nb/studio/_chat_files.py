"""The files that a sentence names."""

import os
import re
from pathlib import Path

from liminal_nb import domains
from liminal_nb.core.folders import is_borrowed

_LONGEST = 300


def place_of(name: str) -> Path:
    # A sentence can hold an unknown user or an overlong name, for which pathlib would raise.
    return Path.cwd() / os.path.expanduser(name)  # noqa: PTH111


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113


def file_in(text: str) -> tuple[Path, str] | None:
    """A sketch's path, and the rest of the sentence. A name can have spaces, so the longest that exists wins."""
    extensions = "|".join(
        re.escape(each) for domain in domains.registry for each in domain.extensions
    )
    for ending in re.finditer(
        rf"(?<=[\w)])(?:{extensions})\b(?!\()", text[: 10 * _LONGEST], re.IGNORECASE
    ):
        head, tail = text[: ending.end()], text[ending.end() :]
        starts = [each.start() for each in re.finditer(r"""(?<![^\s"'`(])[^\s"'`]""", head)]
        start = next(
            (
                each
                for each in starts
                if len(head) - each < _LONGEST and is_file(place_of(head[each:]))
            ),
            starts[-1],
        )
        if not is_borrowed(Path(head[start:]).name):
            return place_of(head[start:]), head[:start] + tail
    return None
