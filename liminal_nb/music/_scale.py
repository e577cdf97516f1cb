from __future__ import annotations

import re
from dataclasses import dataclass
from numbers import Real

from liminal_nb.core import limits, unknown

from ._chord import Chord
from ._interval import formula
from ._note import Note, NoteLike, note, plain_signs
from ._phrase import Phrase, PlayableSequence, phrase

SCALES = {
    "major": "1 2 3 4 5 6 7",
    "minor": "1 2 b3 4 5 b6 b7",
    "dorian": "1 2 b3 4 5 6 b7",
    "phrygian": "1 b2 b3 4 5 b6 b7",
    "lydian": "1 2 3 #4 5 6 7",
    "mixolydian": "1 2 3 4 5 6 b7",
    "locrian": "1 b2 b3 4 b5 b6 b7",
    "harmonic minor": "1 2 b3 4 5 b6 7",
    "harmonic major": "1 2 3 4 5 b6 7",
    "melodic minor": "1 2 b3 4 5 6 7",
    "dorian b2": "1 b2 b3 4 5 6 b7",
    "lydian augmented": "1 2 3 #4 #5 6 7",
    "lydian dominant": "1 2 3 #4 5 6 b7",
    "mixolydian b6": "1 2 3 4 5 b6 b7",
    "locrian #2": "1 2 b3 4 b5 b6 b7",
    "altered": "1 b2 b3 b4 b5 b6 b7",
    "phrygian dominant": "1 b2 3 4 5 b6 b7",
    "ukrainian dorian": "1 2 b3 #4 5 6 b7",
    "double harmonic": "1 b2 3 4 5 b6 7",
    "hungarian minor": "1 2 b3 #4 5 b6 7",
    "neapolitan major": "1 b2 b3 4 5 6 7",
    "neapolitan minor": "1 b2 b3 4 5 b6 7",
    "major pentatonic": "1 2 3 5 6",
    "minor pentatonic": "1 b3 4 5 b7",
    "suspended pentatonic": "1 2 4 5 b7",
    "hirajoshi": "1 2 b3 5 b6",
    "insen": "1 b2 4 5 b7",
    "iwato": "1 b2 4 b5 b7",
    "blues": "1 b3 4 b5 5 b7",
    "major blues": "1 2 b3 3 5 6",
    "whole tone": "1 2 3 #4 #5 #6",
    "augmented": "1 b3 3 5 #5 7",
    "diminished": "1 2 b3 4 b5 b6 6 7",
    "half whole": "1 b2 #2 3 #4 5 6 b7",
    "bebop": "1 2 3 4 5 6 b7 7",
    "chromatic": "1 #1 2 #2 3 4 #4 5 #5 6 #6 7",
}
"""Each scale, as degrees of the major scale."""
SCALES |= {
    "ionian": SCALES["major"],
    "aeolian": SCALES["minor"],
    "natural minor": SCALES["minor"],
    "pentatonic": SCALES["major pentatonic"],
    "minor blues": SCALES["blues"],
    "octatonic": SCALES["diminished"],
}
_SHORT = {"": "major", "M": "major", "maj": "major", "m": "minor", "min": "minor"}


@dataclass(frozen=True, eq=False, repr=False)
class Scale(PlayableSequence[Note]):
    """One octave of notes, with the tonic once."""

    tonic: Note
    mode: str

    @property
    def name(self) -> str:
        return f"{self.tonic.name} {self.mode}"

    def _items(self) -> tuple[Note, ...]:
        return tuple(self.tonic + each for each in formula(SCALES[self.mode]))

    def up(self, steps: int) -> Note:
        """The note so many steps above the tonic, in whatever octave that is."""
        octaves, place = divmod(steps, len(self))
        return self[place].octaves_up(octaves)

    def chord(self, steps: int, size: int = 3) -> Chord:
        """Every other note of the scale, from so many steps above the tonic."""
        size = limits.whole_number("size", size, 1, 7)
        return Chord(tuple(self.up(steps + 2 * each) for each in range(size)), self.up(steps))

    def quantize(self, given: NoteLike | float) -> Note:
        """The scale's nearest note, and the lower of two as near. A number is a MIDI number."""
        if isinstance(given, Real | float):
            midi = limits.number("A MIDI number", given, 0, 127)
        else:
            midi = note(given).midi
        nearby = (each.octaves_up(round((midi - each.midi) / 12)) for each in self)
        return min(nearby, key=lambda each: (abs(each.midi - midi), each.midi))

    def phrase(self) -> Phrase:
        return phrase([*self, self.up(len(self))], step=0.5)

    def __contains__(self, given: object) -> bool:
        """Whether a note sounds like one of the scale's, in any octave."""
        return isinstance(given, NoteLike) and self.quantize(given).midi == note(given).midi

    def __repr__(self) -> str:
        return f"<{self.name}: {' '.join(each.name for each in self)}>"


def scale(tonic: NoteLike | Scale, name: str | None = None) -> Scale:
    """A scale from its tonic and its name, or from both in one text such as "D dorian" or "F#m".

    >>> scale("Bb", "minor pentatonic")
    <Bb minor pentatonic: Bb Db Eb F Ab>
    """
    if isinstance(tonic, Scale):
        return tonic if name is None else scale(tonic.tonic, name)
    if name is None and isinstance(tonic, str):
        both = re.fullmatch(r"([A-Ga-g](?:#+|b+(?![a-z]{3}))?\d?)[ :]*(.*)", plain_signs(tonic))
        tonic, name = both.groups() if both else (tonic, "")
    name = str(name or "")
    mode = _SHORT.get(name) or " ".join(re.split(r"[\s_:-]+", plain_signs(name).lower()))
    if mode not in SCALES:
        raise unknown("scale", name, SCALES)
    return Scale(note(tonic), mode)
