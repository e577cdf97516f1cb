"""A recording that a piece follows. The store keeps it, so the original may move or go."""

from __future__ import annotations

import base64
import hashlib
import io
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from liminal_nb import settings
from liminal_nb.core import FEATURES, InputError, StoreError, limits, write_wav
from liminal_nb.store import Store

from ._decoding import Samples, blocks_of, converted, mp3
from ._mapping import TRACK_RATE, tracks_of

RATE = 48000


@dataclass(frozen=True)
class Recording:
    name: str

    @classmethod
    def of(cls, sound: Any) -> Recording:
        """Keeps whatever `analyze` can read."""
        seconds = 0.0
        if isinstance(sound, str | PathLike):
            next(blocks_of(sound))  # A file that is not sound is refused before it is copied.
            path = Path(sound).expanduser()
            with path.open("rb") as file:
                name = hashlib.file_digest(file, "sha256").hexdigest()
            return cls.made(name, lambda draft: shutil.copyfile(path, draft))
        blocks = []
        for block in converted(blocks_of(sound), RATE, 2):
            _within_limit(seconds := seconds + len(block) / RATE)
            blocks.append(block)
        write_wav(wav := io.BytesIO(), np.concatenate(blocks), RATE)
        name = hashlib.sha256(wav.getbuffer()).hexdigest()
        return cls.made(name, lambda draft: draft.write_bytes(wav.getbuffer()))

    @classmethod
    def made(cls, name: str, write: Callable[[Path], object]) -> Recording:
        """The recording of this name. If the store lacks it, `write` makes its file."""
        from_before = _store().asset(f"{name}.sound").exists()
        path, recording = _store().keep(f"{name}.sound", write), cls(name)
        try:
            _within_limit(recording.seconds)
        except InputError:
            if not from_before:
                path.unlink()
            raise
        return recording

    @property
    def path(self) -> Path:
        if not (path := _store().asset(f"{self.name}.sound")).is_file():
            raise StoreError("This piece's recording is not in the store. Give it its audio again.")
        return path

    @cached_property
    def _heard(self) -> dict[str, Any]:
        def listen(draft: Path) -> None:
            from ._analysis import analyze  # slow to import, and needed once for a recording

            heard = analyze(self.path)
            levels: dict[str, Any] = {
                name: (track * 255).round().astype(np.uint8)
                for name, track in tracks_of(heard).items()
            }
            with draft.open("wb") as file:
                np.savez_compressed(file, seconds=heard.duration, words=heard.describe(), **levels)

        with np.load(_store().keep(f"{self.name}.npz", listen)) as kept:
            return dict(kept)

    @property
    def seconds(self) -> float:
        return float(self._heard["seconds"])

    @property
    def words(self) -> str:
        return str(self._heard["words"])

    @property
    def tracks(self) -> dict[str, Any]:
        """A `Tracks` of `widgets/src/protocol.ts`."""
        return _tracks({name: self._heard[name] for name in FEATURES}, self.seconds)

    @property
    def address(self) -> str:
        """As an MP3, which every browser plays."""
        kept = _store().keep(
            f"{self.name}.mp3", lambda draft: draft.write_bytes(mp3(self._once(), RATE, 2))
        )
        return f"data:audio/mpeg;base64,{base64.b64encode(kept.read_bytes()).decode()}"

    def _once(self) -> Iterator[Samples]:
        return converted(blocks_of(self.path), RATE, 2)

    def looped(self, length: int) -> Iterator[Samples]:
        """Stretches of `length` stereo samples, as channels x samples, round and round."""
        held: list[Samples] = []
        count = 0
        while True:
            for block in self._once():
                held.append(block)
                count += len(block)
                while count >= length:
                    whole = np.concatenate(held)
                    yield whole[:length].T
                    held, count = [whole[length:]], count - length


def rehearsal() -> dict[str, Any]:
    """What stands in for the microphone in checks and exports: a pulse at 90 bpm."""
    seconds = 8 / 3
    time = np.arange(int(seconds * TRACK_RATE)) / TRACK_RATE
    since = time % (seconds / 4)
    tracks: dict[str, Any] = dict.fromkeys(FEATURES, 0.25 + 0.7 * np.exp(-5 * since))
    tracks |= dict.fromkeys(("onset", "beat"), 1.0 * (since < 1 / TRACK_RATE))
    tracks["pitch"] = 0.5 + 0.3 * np.sin(2 * np.pi * time / seconds)
    return _tracks({name: (each * 255).astype(np.uint8) for name, each in tracks.items()}, seconds)


def _tracks(levels: dict[str, Any], seconds: float) -> dict[str, Any]:
    encoded = {name: base64.b64encode(each).decode() for name, each in levels.items()}
    return {"levels": encoded, "seconds": seconds}


def _store() -> Store:
    return Store(settings.store_folder())


def _within_limit(seconds: float) -> None:
    if not 0.05 <= seconds <= limits.SOUND_SECONDS:
        raise InputError(
            f"A piece can follow from 0.05 s to {limits.SOUND_SECONDS // 60} minutes of sound, "
            f"and this is {seconds:.2f} s. Use another part of it."
        )
