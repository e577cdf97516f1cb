from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from liminal_nb.core import InputError, limits

from ._chord import Chord, chord
from ._note import NoteLike, note, plain_signs
from ._numerals import numeral
from ._phrase import Phrase, PlayableSequence, in_turn, phrase
from ._scale import Scale, scale
from ._voicing import lead

_MOST_CHORDS = 10_000


@dataclass(frozen=True, eq=False, repr=False)
class Progression(PlayableSequence[Chord]):
    chords: tuple[Chord, ...]
    beats_each: float = 4

    def _items(self) -> tuple[Chord, ...]:
        return self.chords

    def voiced(
        self, voices: int = 4, *, low: NoteLike = "G3", high: NoteLike = "G5"
    ) -> Progression:
        """The same chords in so many voices, placed so that the voices move as little as can be.

        The lowest voice is free. For the written bass, add `.bass()`.
        """
        count = limits.whole_number("voices", voices, 1, 6)
        limits.whole_number("The range in semitones", note(high).midi - note(low).midi, 11, 48)
        return replace(self, chords=tuple(lead(self.chords, count, note(low), note(high))))

    def bass(self, *, low: NoteLike = "E2") -> Phrase:
        """Each chord's lowest note, in the octave from `low`."""
        notes = [each.bass.above(note(low) - "m2") for each in self]
        return phrase(notes, step=self.beats_each, part="bass")

    def arpeggio(self, pattern: str = "up", *, octaves: int = 1, step: float = 0.5) -> Phrase:
        return in_turn(
            [
                each.arpeggio(pattern, octaves=octaves, step=step, beats=self.beats_each)
                for each in self
            ]
        )

    def phrase(self) -> Phrase:
        return phrase(self.chords, step=self.beats_each, part="chords")

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))


def progression(
    chords: str | Iterable[str | Chord], key: Scale | str | None = None, *, beats_each: float = 4
) -> Progression:
    """Chords in turn: symbols or, with a key, Roman numerals too.

    >>> [each.root.name for each in progression("ii7 V7/V V I", "Eb")]
    ['F', 'F', 'Bb', 'Eb']
    """
    if isinstance(chords, str):
        # A hyphen parts numerals, but in a symbol it means minor.
        chords = re.findall(
            r"(?:\([^)]*\)|[^\s|,(])+", re.sub(r"[-\u2013](?=[b#♭]?[IViv])", " ", chords)
        )

    @cache
    def read(text: str) -> Chord:
        if not re.match(r"[b#]?[IViv]|N", plain_signs(str(text))):
            return chord(text)
        if key is None:
            raise InputError(f'{text} needs a key. Give one, as in progression("I IV V", "G").')
        return numeral(text, scale(key))

    given = [each for each in chords if each not in ("-", "\u2013")]
    limits.whole_number("The number of chords", len(given), 1, _MOST_CHORDS)
    return Progression(
        tuple(each if isinstance(each, Chord) else read(each) for each in given),
        limits.number("beats_each", beats_each, 0.01, 1000),
    )
