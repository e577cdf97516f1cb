"""Turns whatever the user gives as `audio` and `mapping` into a soundtrack."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from liminal_nb import audio
from liminal_nb.core import Follow, InputError, Soundtrack, follows, write_wav
from liminal_nb.store import fingerprint

if TYPE_CHECKING:
    from ._piece import Piece

_PIECE_SECONDS = 32


def soundtrack_for(
    sound: Any, mapping: Mapping[str, Follow | str] | None, before: Soundtrack | None
) -> Soundtrack | None:
    rules = follows(mapping) if mapping is not None else before.rules if before else None
    if sound is None:
        if before is None and mapping is not None:
            raise InputError("A mapping needs sound to follow. Give audio too.")
        return before and Soundtrack(before.recording, rules)
    if isinstance(sound, str) and sound in ("mic", "microphone"):
        return Soundtrack(None, rules)
    return Soundtrack(recording_of(sound).name, rules)


def is_recording(brief: object) -> bool:
    """Whether a brief is a sound file's path, and not words."""
    if isinstance(brief, str):
        path = brief.strip()
        if not path.lower().endswith(audio.EXTENSIONS) or "\n" in path or len(path) > 250:
            return False
        return " " not in path or Path(path).expanduser().is_file()
    return isinstance(brief, PathLike)


def recording_of(sound: Any) -> audio.Recording:
    from ._piece import Piece  # It imports this module.

    if isinstance(sound, Piece):
        name = fingerprint(
            heard=sound.version.source,
            data=[each.digest for each in sound.data.packets.values()] or None,
        )
        return audio.Recording.made(name, lambda draft: _record(sound, draft))
    if hasattr(sound, "onsets"):
        raise InputError("An analysis keeps no sound. Give what was analysed in its place.")
    if hasattr(sound, "ndim"):
        raise InputError(
            "An array does not say how fast it plays. Give audio=(array, sample_rate)."
        )
    return audio.Recording.of(sound)


def _record(piece: Piece, path: Path) -> None:
    seconds = piece.canvas.duration or _PIECE_SECONDS
    capture = piece.render(frames=1, size=16, duration=seconds, interact=False)
    if failures := [each for each in capture.errors if each.is_fatal]:
        raise InputError(f"The piece that was given as audio fails ({failures[0]}). Mend it first.")
    if not capture.audio.any():
        raise InputError(f"{piece!r} makes no sound. Give one that does as audio.")
    if capture.score and not piece.canvas.duration:
        four_bars = 16 * 60 / capture.score.tempo  # so that it loops in time
        seconds = seconds // four_bars * four_bars or seconds
    with path.open("wb") as file:
        write_wav(
            file, capture.audio.T[: round(seconds * capture.sample_rate)], capture.sample_rate
        )
