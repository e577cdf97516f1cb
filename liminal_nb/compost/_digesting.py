"""Reads a file for what it is made of."""

import hashlib
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from liminal_nb import audio, brain, critics, domains, guardrails, music
from liminal_nb.core import Capture, InputError, Source, read_image

Digest = dict[str, Any]

_MEDIA = {
    "text": ".txt .md .markdown .rst",
    "code": ".js .mjs .jsx .ts .tsx .py .frag .glsl .fs .svg .html .htm .strudel",
    "image": ".png .jpg .jpeg .webp .gif .bmp .tif .tiff",
    "sound": " ".join(audio.EXTENSIONS),
    "midi": ".mid .midi",
    "notebook": ".ipynb",
}
_BY_EXTENSION = {
    extension: medium for medium, listed in _MEDIA.items() for extension in listed.split()
}
EXTENSIONS = " ".join(_BY_EXTENSION)
_LARGEST_MB = {"text": 5, "code": 2, "notebook": 100, "image": 200, "sound": 500, "midi": 10}
_STEPS, _MOTIF = 16, 8


def medium_of(path: Path) -> str | None:
    return _BY_EXTENSION.get(path.suffix.lower())


def hash_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(path: Path, added: str) -> Digest:
    """Raises InputError for a file that cannot be read."""
    medium = medium_of(path) or "text"
    try:
        if path.stat().st_size > _LARGEST_MB[medium] * 2**20:
            raise InputError(f"It is over {_LARGEST_MB[medium]} MB. Add a part of it.")
        # A heap from elsewhere could name any file. Only what was really added is read.
        if hash_of(path) != added:
            raise InputError("It has changed since it was added. Add it again.")
        if medium in ("image", "sound", "midi"):
            return {"image": _image, "sound": _sound, "midi": _midi}[medium](path)
        text = guardrails.without_keys(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError("It is not UTF-8 text. Save it as UTF-8.") from None
    if medium == "notebook":
        return _notebook(text)
    text = re.sub(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f]", "", text).replace("\xa0", " ")
    return {"prose": [text]} if medium == "text" else {"code": [[path.suffix.lower(), text]]}


def _notebook(text: str) -> Digest:
    """Its cells. Their outputs are left out, as they can hold anybody's data."""
    found: Digest = {"prose": [], "code": []}
    try:
        for cell in json.loads(text)["cells"]:
            source = "".join(cell["source"])
            if source.startswith("%%liminal"):
                body = source.partition("\n")[2]
                extensions = (each.extensions[0] for each in domains.registry if each.is_code(body))
                extension = next(extensions, None)
            else:
                body, extension = source, ".py" if cell["cell_type"] == "code" else None
            found["code" if extension else "prose"].append([extension, body] if extension else body)
    except (ValueError, LookupError, TypeError):
        raise InputError("It is not a notebook that Jupyter could open.") from None
    return found


def _image(path: Path) -> Digest:
    image = read_image(path)
    image.thumbnail((384, 384))
    frames = np.asarray(image.convert("RGB"))[None]
    if min(image.size) < 12:
        raise InputError("It is too small to have a composition.")
    evidence = critics.Evidence(
        Source("", "p5"), Capture(frames, (0,), np.zeros((0, 0), np.float32), 1, [], [])
    )
    across, down = (
        float(np.abs(np.diff(evidence.lab[..., 0], axis=axis)).mean()) for axis in (1, 0)
    )
    lines = (
        "horizontal layers"
        if down > 1.25 * across
        else "upright lines"
        if across > 1.25 * down
        else "scattered shapes"
    )
    density = (
        "dense"
        if evidence.marked.mean() > 0.35
        else "sparse"
        if evidence.marked.mean() < 0.08
        else "open"
    )
    return {
        "palette": brain.palette_of(image),
        "composition": f"{density} {lines}",
    }


def _sound(path: Path) -> Digest:
    heard = audio.analyze(path)
    beat = 60 / heard.tempo if heard.tempo else 0
    frames = np.minimum(np.searchsorted(heard.times, heard.onsets + 0.06), len(heard.times) - 1)
    hertz = heard.pitch[frames]
    notes = np.round(69 + 12 * np.log2(hertz[np.isfinite(hertz)] / 440)).astype(int).tolist()
    beats = (heard.onsets - heard.beats[0]) / beat if len(heard.beats) else np.zeros(0)
    return {
        "tempo": heard.tempo,
        "key": heard.key,
        "rhythm": _rhythm(beats),
        "motif": _motif(notes),
        "feel": audio.describe(heard),
    }


def _midi(path: Path) -> Digest:
    phrase = music.read_midi(path)
    pitched = [each for each in phrase.strokes if not each.drum]
    tune = {each.start: each.note.midi for each in pitched}  # The highest at each moment
    chroma = (
        np.bincount([each.note.midi % 12 for each in pitched], minlength=12).astype(np.float32)
        if pitched
        else np.zeros(12, np.float32)
    )
    return {
        "tempo": round(phrase.tempo, 1), "key": audio.key_of(chroma[None]), "motif": _motif(list(tune.values())),
        "rhythm": _rhythm(np.array([each.start for each in phrase.strokes])), "feel": "",
    }  # fmt: skip


def _rhythm(beats: Any) -> list[int]:
    """The sixteenths of a bar that are struck most."""
    counts = np.bincount(np.round(beats * 4).astype(int) % _STEPS, minlength=_STEPS)
    second = np.sort(counts)[-2]  # The downbeat can outweigh all the rest.
    return [int(each > second / 2) for each in counts] if counts.sum() > 3 else []


def _motif(notes: list[int]) -> list[int]:
    """The run of notes that comes back most."""
    length = min(_MOTIF, len(notes))
    runs = Counter(
        run
        for start in range(len(notes) - length + 1)
        if len(set(run := tuple(notes[start : start + length]))) > 2
    )
    return list(runs.most_common(1)[0][0]) if runs and length > 3 else []
