from __future__ import annotations

import math
import re
from dataclasses import dataclass
from numbers import Integral
from typing import overload

from liminal_nb.core import InputError, limits

from ._interval import Interval, interval, natural

_LETTERS = "CDEFGAB"
_SIGNS = str.maketrans({"♯": "#", "♭": "b", "♮": "", "𝄪": "##", "𝄫": "bb"})
_SHARPS = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_FLATS = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")


def plain_signs(text: str) -> str:
    """The text with # and b for the printed sharps and flats."""
    return text.translate(_SIGNS).strip()


@dataclass(frozen=True, repr=False)
class Note:
    """A spelled pitch. E#4 and F4 share a MIDI number, and are not the same note."""

    step: int
    """Letters above C in octave -1, where MIDI starts."""
    midi: int

    @property
    def alteration(self) -> int:
        """Its sharps or, below zero, its flats."""
        return self.midi - natural(self.step)

    @property
    def name(self) -> str:
        """Its name without the octave, such as "Bb", "E#" or "F##"."""
        return _LETTERS[self.step % 7] + "#" * self.alteration + "b" * -self.alteration

    @property
    def octave(self) -> int:
        return self.step // 7 - 1

    @property
    def frequency(self) -> float:
        """In hertz, with A4 at 440."""
        return 440 * 2 ** ((self.midi - 69) / 12)

    def octaves_up(self, count: int) -> Note:
        return Note(self.step + 7 * count, self.midi + 12 * count)

    def above(self, other: Note) -> Note:
        """The first note with this name that is higher than `other`."""
        return self.octaves_up((other.midi - self.midi) // 12 + 1)

    def __add__(self, distance: Interval | str | int) -> Note:
        """The note an interval higher. A number is semitones."""
        distance = interval(distance)
        return Note(self.step + distance.steps, self.midi + distance.semitones)

    @overload
    def __sub__(self, other: Note) -> Interval: ...
    @overload
    def __sub__(self, other: Interval | str | int) -> Note: ...

    def __sub__(self, other: Note | Interval | str | int) -> Interval | Note:
        if isinstance(other, Note):
            return Interval(self.step - other.step, self.midi - other.midi)
        return self + -interval(other)

    def __lt__(self, other: Note) -> bool:
        return (self.midi, self.step) < (other.midi, other.step)

    def __repr__(self) -> str:
        return f"{self.name}{self.octave}"


NoteLike = Note | str | int


def note(given: NoteLike, *, flats: bool = False) -> Note:
    """A note from its name, in octave 4 unless that says, or from its MIDI number.

    >>> note("A").frequency, note("Bb3").midi, note(61), note(61, flats=True)
    (440.0, 58, C#4, Db4)
    """
    if isinstance(given, Note):
        return given
    if isinstance(given, Integral):
        octave, place = divmod(limits.whole_number("A MIDI number", given, 0, 127), 12)
        return note(f"{(_FLATS if flats else _SHARPS)[place]}{octave - 1}")
    found = re.fullmatch(r"([A-Ga-g])(#{0,4}|b{1,4}|x)(-1|\d)?", plain_signs(str(given)))
    if not found:
        raise InputError(
            f"{given!r} is not a note. Write one like C, F#3 or Bb5, or give a MIDI number."
        )
    step = _LETTERS.index(found[1].upper()) + 7 * (int(found[3] or 4) + 1)
    signs = found[2].replace("x", "##")
    return Note(step, natural(step) + signs.count("#") - signs.count("b"))


def nearest_note(frequency: float) -> Note:
    """The note nearest to a frequency in hertz.

    >>> nearest_note(445)
    A4
    """
    hertz = limits.number("The frequency", frequency, 8, 12_900)
    return note(round(69 + 12 * math.log2(hertz / 440)))
