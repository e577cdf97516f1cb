"""Picks, from the folder that the user named, the files that a piece mentions.

A piece's files travel with it, into widgets and HTML exports, so the rest of the folder stays out.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from liminal_nb import settings
from liminal_nb.core import InputError, limits

from ._domain import Files

MEDIA_TYPES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif", "bmp")},
    **{f".{kind}": f"font/{kind}" for kind in ("ttf", "otf", "woff", "woff2")},
    **{f".{kind}": f"audio/{kind}" for kind in ("wav", "ogg", "flac")},
    **{f".{kind}": f"video/{kind}" for kind in ("mp4", "webm")},
    **dict.fromkeys((".glb", ".bin", ".stl", ".hdr"), "application/octet-stream"),
    **dict.fromkeys(
        (".txt", ".csv", ".tsv", ".obj", ".mtl", ".frag", ".vert", ".glsl"), "text/plain"
    ),
    **dict.fromkeys((".json", ".gltf"), "application/json"),
    **{".jpg": "image/jpeg", ".svg": "image/svg+xml", ".mp3": "audio/mpeg", ".m4a": "audio/mp4"},
    **{".xml": "text/xml", ".css": "text/css", ".js": "text/javascript"},
}
_MENTIONS_OTHERS = (".js", ".css", ".gltf", ".obj", ".mtl")
_MOST_FILES = 100_000


def mentioned_files(code: str, folder: str | None) -> Files:
    if folder is None:
        return {}
    root = (settings.start_folder() / folder).resolve()
    if not root.is_dir():
        raise InputError(
            f"There is no folder {root}. Name one that exists with assets= or --assets."
        )
    waiting = {path.relative_to(root).as_posix(): path for path in _media_in(root)}
    found: dict[str, Path] = {}
    while code:
        code = f"{code}\n{unquote(code)}" if "%" in code else code
        words = set(re.findall(r"[\w-]+", code))
        new = {name: path for name, path in waiting.items() if _is_mentioned(name, code, words)}
        found |= {name: waiting.pop(name) for name in new}
        if sum(path.stat().st_size for path in found.values()) > limits.ASSET_BYTES:
            raise InputError(
                f"The files that this piece uses come to more than {limits.ASSET_BYTES >> 20} MB. "
                "Use smaller ones."
            )
        texts = (path for path in new.values() if path.suffix.lower() in _MENTIONS_OTHERS)
        code = "\n".join(path.read_text("utf-8-sig", "replace") for path in texts)
    return dict(sorted(found.items()))


def _media_in(root: Path) -> Iterator[Path]:
    seen = 0
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if name[0] != "." and name != "node_modules"]
        if (seen := seen + len(names)) > _MOST_FILES:
            raise InputError(f"{root} has over {_MOST_FILES:,} files. Name a smaller folder.")
        for path in (Path(folder, name) for name in names if name[0] != "."):
            wanted = path.suffix.lower() in MEDIA_TYPES and path.is_file()
            if wanted and (not path.is_symlink() or path.resolve().is_relative_to(root)):
                yield path


def _is_mentioned(name: str, code: str, words: set[str]) -> bool:
    path = Path(name)
    if path.name in code and re.search(rf"(?<![\w-]){re.escape(path.name)}(?!\w)", code):
        return True
    kind = MEDIA_TYPES[path.suffix.lower()].partition("/")[0]
    if kind == "audio" and words & {path.stem, path.parent.name}:
        return True  # Strudel names a sound by its file's stem, or by its folder.
    # A name that is put together, such as `frame${i}.png` or animal + ".png"
    family = path.stem.rstrip("0123456789")
    built = family in words or (not family and f"{path.parent.name}/" in code)
    return (
        kind in ("image", "audio") and built and bool(re.search(rf"[\"'`}}]\{path.suffix}", code))
    )
