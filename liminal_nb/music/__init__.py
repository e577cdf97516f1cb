"""Music theory, correctly spelled. Whatever has notes can be shown, played and turned into code.

>>> [each.name for each in scale("F#", "major")]
['F#', 'G#', 'A#', 'B', 'C#', 'D#', 'E#']
"""

from ._chord import Chord, chord
from ._form import FORMS, song
from ._interval import Interval, interval
from ._markov import markov
from ._midi import read_midi
from ._note import Note, nearest_note, note
from ._numerals import numeral
from ._phrase import Phrase, Playable, phrase
from ._progression import Progression, progression
from ._rhythm import Polyrhythm, Rhythm, euclid, polyrhythm, rhythm
from ._scale import SCALES, Scale, scale
from ._stroke import DRUMS, Stroke

__all__ = [
    "DRUMS",
    "FORMS",
    "SCALES",
    "Chord",
    "Interval",
    "Note",
    "Phrase",
    "Playable",
    "Polyrhythm",
    "Progression",
    "Rhythm",
    "Scale",
    "Stroke",
    "chord",
    "euclid",
    "interval",
    "markov",
    "nearest_note",
    "note",
    "numeral",
    "phrase",
    "polyrhythm",
    "progression",
    "read_midi",
    "rhythm",
    "scale",
    "song",
]
