from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import accumulate, cycle, islice

from liminal_nb.core import InputError, limits, unknown

from ._note import Note, note, plain_signs
from ._phrase import Phrase, PlayableSequence, phrase
from ._symbols import COMMON, intervals_of

_ROOT = r"[A-Ga-g](?:#{1,2}|b{1,2})?"


@dataclass(frozen=True, eq=False, repr=False)
class Chord(PlayableSequence[Note]):
    """Its notes, from the bass up."""

    notes: tuple[Note, ...]
    root: Note
    symbol: str = ""

    @property
    def bass(self) -> Note:
        return self.notes[0]

    def _items(self) -> tuple[Note, ...]:
        return self.notes

    def invert(self, times: int = 1) -> Chord:
        """With the lowest note moved to the top, so many times."""
        times = limits.whole_number("The inversion", times, 0, len(self) - 1)
        return replace(self, notes=_rising(self.notes[times:] + self.notes[:times]))

    def arpeggio(
        self,
        pattern: str = "up",
        *,
        octaves: int = 1,
        step: float = 0.5,
        beats: float | None = None,
    ) -> Phrase:
        """Its notes in turn, `step` beats each: once through, or round and round for `beats`.

        The patterns are up, down, updown, downup and outside-in.
        """
        limits.whole_number("octaves", octaves, 1, 6)
        up = sorted({each.octaves_up(count) for each in self for count in range(octaves)})
        down = up[::-1]
        patterns = {
            "up": up,
            "down": down,
            "updown": up + down[1:-1],
            "downup": down + up[1:-1],
            "outside-in": [each for pair in zip(up, down, strict=True) for each in pair][: len(up)],
        }
        if pattern not in patterns:
            raise unknown("arpeggio pattern", pattern, patterns)
        once = phrase(patterns[pattern], step=step, part="arpeggio")
        if beats is None:
            return once
        count = int(limits.number("beats", beats, step, limits.NOTES * step) / step + 1e-9)
        filled = phrase(islice(cycle(once.notes), count), step=step, part="arpeggio")
        return replace(filled, beats=beats)

    def phrase(self) -> Phrase:
        return phrase([self.notes], step=4, part="chords")

    def __repr__(self) -> str:
        return f"<{self.symbol or 'Chord'}: {' '.join(map(str, self))}>"


def _rising(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(accumulate(notes, lambda below, each: each.above(below)))


def chord(symbol: str) -> Chord:
    """A chord as lead sheets write it, with its root in octave 4.

    >>> chord("Bbm7b5")
    <Bbm7b5: Bb4 Db5 Fb5 Ab5>
    """
    text = plain_signs(limits.text("The chord symbol", symbol, 100))
    found = re.fullmatch(rf"({_ROOT})\s*(.*?)(?:/({_ROOT}))?", text)
    if not found:
        raise InputError(f"{symbol!r} is not a chord. Start it with a note, as in Bbm7 or F#maj9.")
    if (intervals := intervals_of(found[2])) is None:
        (nearest,) = get_close_matches(found[2], COMMON, n=1, cutoff=0)
        meant = found[1] + nearest + (f"/{found[3]}" if found[3] else "")
        raise InputError(f"{symbol!r} is not a chord symbol. Did you mean {meant!r}?")
    root = note(found[1])
    stacked = Chord(tuple(root + each for each in intervals), root, text)
    if not found[3]:
        return stacked
    bass, pitches = note(found[3]), [each.midi % 12 for each in stacked]
    if bass.midi % 12 in pitches:
        return stacked.invert(pitches.index(bass.midi % 12))
    return replace(stacked, notes=(bass.above(root).octaves_up(-1), *stacked.notes))
