from __future__ import annotations

import io
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

from liminal_nb.core import Displayable, InputError, limits, write_wav, write_whole

from ._interval import Interval
from ._note import Note, NoteLike, note
from ._stroke import Stroke

if TYPE_CHECKING:
    import mido
    import numpy as np
    from numpy.typing import NDArray

    from ._scale import Scale

Item = TypeVar("Item")
USUAL_TEMPO = 120
SAMPLE_RATE = 48000


class Playable(Displayable, ABC):
    """Anything that can be laid out in time."""

    @abstractmethod
    def phrase(self) -> Phrase: ...

    def to_strudel(self) -> str:
        """A Strudel program that loops it."""
        from ._code import as_strudel

        return as_strudel(self.phrase())

    def to_tone(self) -> str:
        """A Tone.js program that loops it."""
        from ._code import as_tone

        return as_tone(self.phrase())

    def to_midi(self) -> mido.MidiFile:
        """A MIDI file with a track for each part."""
        from ._midi import as_midi

        return as_midi(self.phrase())

    def to_audio(self, sample_rate: int = SAMPLE_RATE) -> NDArray[np.float32]:
        """Mono samples, from a small built-in synthesiser."""
        from ._synthesis import as_audio

        rate = limits.whole_number("sample_rate", sample_rate, 8000, 192_000)
        return as_audio(self.phrase(), rate)

    def save(self, path: str | PathLike[str]) -> Path:
        """Writes a `.mid` or a `.wav` file."""
        path, file = Path(path).expanduser(), io.BytesIO()
        if path.suffix.lower() in (".mid", ".midi"):
            self.to_midi().save(file=file)
        elif path.suffix.lower() == ".wav":
            write_wav(file, self.to_audio()[:, None], SAMPLE_RATE)
        else:
            raise InputError(f"Music cannot be saved as {path.name}. Use .mid or .wav.")
        return write_whole(path, lambda draft: draft.write_bytes(file.getvalue()))

    def __add__(self, other: Playable) -> Phrase:
        """One after the other, at the tempo of the first."""
        return in_turn([self.phrase(), as_phrase(other)])

    def __or__(self, other: Playable) -> Phrase:
        """Both at once, at the tempo of the first."""
        first, second = self.phrase(), as_phrase(other)
        beats = max(first.beats, second.beats)
        return replace(first, strokes=first.strokes + second.strokes, beats=beats)

    def __mul__(self, times: int) -> Phrase:
        return in_turn([self.phrase()] * limits.whole_number("The repeats", times, 1, 10_000))


class PlayableSequence(Playable, Sequence[Item]):
    """A sequence that equals a list of the same things."""

    @abstractmethod
    def _items(self) -> tuple[Item, ...]: ...

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...

    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        return list(self._items()[index]) if isinstance(index, slice) else self._items()[index]

    def __iter__(self) -> Iterator[Item]:
        return iter(self._items())

    def __len__(self) -> int:
        return len(self._items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._items() == tuple(other)

    def __hash__(self) -> int:
        return hash(self._items())


@dataclass(frozen=True, repr=False)
class Phrase(Playable):
    """Notes in time. `a + b` plays one after the other, `a | b` both at once, `a * 4` repeats."""

    strokes: tuple[Stroke, ...]
    beats: float
    tempo: float = USUAL_TEMPO
    """In beats a minute."""
    sections: tuple[tuple[float, str], ...] = ()
    """The beat at which each section of a song starts, and its name."""

    def __post_init__(self) -> None:
        limits.number("tempo", self.tempo, 1, 1000)
        limits.whole_number("The number of notes", len(self.strokes), 0, limits.NOTES)
        in_order = sorted(self.strokes, key=lambda each: (each.start, each.note.midi))
        object.__setattr__(self, "strokes", tuple(in_order))

    @property
    def notes(self) -> list[Note]:
        return [each.note for each in self.strokes]

    @property
    def seconds(self) -> float:
        return self.beats * 60 / self.tempo

    @property
    def parts(self) -> dict[str, list[Stroke]]:
        parts: dict[str, list[Stroke]] = {}
        for each in self.strokes:
            parts.setdefault(each.part, []).append(each)
        return parts

    def phrase(self) -> Phrase:
        return self

    def at(self, tempo: float) -> Phrase:
        """The same, at so many beats a minute."""
        return replace(self, tempo=tempo)

    def as_part(self, name: str) -> Phrase:
        """The same, as a part with a track and a colour of its own."""
        part = limits.text("The part's name", name, 100)
        return replace(self, strokes=tuple(replace(each, part=part) for each in self.strokes))

    def transpose(self, distance: Interval | str | int) -> Phrase:
        return self._with_notes(lambda old: old + distance)

    def quantize(self, scale: Scale) -> Phrase:
        """Each note moved to the nearest one in the scale."""
        return self._with_notes(scale.quantize)

    def swing(self, ratio: float = 2 / 3, *, step: float = 0.5) -> Phrase:
        """The first of each pair of steps takes `ratio` of their time. A step is in beats."""
        limits.number("The swing ratio", ratio, 0.1, 0.9)
        pair = 2 * limits.number("step", step, 0.001, 16)

        def swung(time: float) -> float:
            pairs, within = divmod(time / pair, 1)
            late = 2 * (ratio - 0.5) * min(within, 1 - within)
            return (pairs + within + late) * pair

        strokes = (
            replace(each, start=swung(each.start), length=swung(each.end) - swung(each.start))
            for each in self.strokes
        )
        return replace(self, strokes=tuple(strokes))

    def _with_notes(self, change: Any) -> Phrase:
        strokes = (
            each if each.drum else replace(each, note=change(each.note)) for each in self.strokes
        )
        return replace(self, strokes=tuple(strokes))

    def __repr__(self) -> str:
        return f"<Phrase: {len(self.strokes)} notes in {self.beats:g} beats at {self.tempo:g} bpm>"


def as_phrase(given: object) -> Phrase:
    if not isinstance(given, Playable):
        raise InputError(f"{given!r:.60} is not music. Make it a phrase with lm.music.phrase.")
    return given.phrase()


def in_turn(phrases: Sequence[Phrase]) -> Phrase:
    count = sum(len(each.strokes) for each in phrases)
    limits.whole_number("The number of notes", count, 0, limits.NOTES)
    strokes: list[Stroke] = []
    sections: list[tuple[float, str]] = []
    beats = 0.0
    for each in phrases:
        strokes += [replace(stroke, start=stroke.start + beats) for stroke in each.strokes]
        sections += [(start + beats, name) for start, name in each.sections]
        beats += each.beats
    return Phrase(tuple(strokes), beats, phrases[0].tempo, tuple(sections))


def phrase(
    notes: str | Iterable[NoteLike | Iterable[NoteLike] | None],
    *,
    step: float = 1,
    tempo: float = USUAL_TEMPO,
    part: str = "melody",
) -> Phrase:
    """Notes one after another, each `step` beats long. None is a rest, and a list is a chord.

    In text, `~` is a rest, `+` joins a chord, and `:2` makes something two steps long.

    >>> phrase("C4 E4 ~ G4+C5:2").beats
    5.0
    """
    limits.number("step", step, 0.001, 1000)
    items = map(_read, notes.split()) if isinstance(notes, str) else ((each, 1) for each in notes)
    strokes: list[Stroke] = []
    beats = 0.0
    for item, steps in items:
        is_chord = isinstance(item, Iterable) and not isinstance(item, str)
        together: Any = item if is_chord else [] if item is None else [item]
        strokes += [Stroke(note(each), beats, step * steps, part=part) for each in together]
        beats += step * steps
    if not beats:
        raise InputError('A phrase needs a note or a rest, as in phrase("C4 E4 G4").')
    return Phrase(tuple(strokes), beats, tempo)


def _read(word: str) -> tuple[list[str], float]:
    names, colon, steps = word.partition(":")
    if colon and not (re.fullmatch(r"\d{0,4}\.?\d+", steps) and float(steps) > 0):
        raise InputError(f"{word!r} has no length after its colon. Write one like C4:2 or C4:0.5.")
    return [] if names == "~" else names.split("+"), float(steps or 1)
