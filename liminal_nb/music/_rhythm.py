from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import cycle
from operator import or_

from liminal_nb.core import InputError, limits, unknown

from ._note import note
from ._phrase import Phrase, PlayableSequence, phrase
from ._stroke import BEATS_PER_BAR, DRUM_PART, DRUMS

_MOST_STEPS = 4096
_MOST_LAYERS = 8


@dataclass(frozen=True, eq=False, repr=False)
class Rhythm(PlayableSequence[int]):
    """One bar in equal steps: 1 for a hit and 0 for a rest."""

    steps: tuple[int, ...]
    drum: str | None = None
    swing_ratio: float = 0.5

    def _items(self) -> tuple[int, ...]:
        return self.steps

    def rotate(self, steps: int) -> Rhythm:
        """The same circle, starting so many steps in."""
        start = limits.whole_number("rotate", steps, -(10**9), 10**9) % len(self)
        return replace(self, steps=self.steps[start:] + self.steps[:start])

    def swing(self, ratio: float = 2 / 3) -> Rhythm:
        """The first of each pair of steps takes `ratio` of their time."""
        return replace(self, swing_ratio=limits.number("The swing ratio", ratio, 0.1, 0.9))

    def on(self, drum: str) -> Rhythm:
        """The same, played on one of `DRUMS`."""
        if drum not in DRUMS:
            raise unknown("drum", drum, DRUMS)
        return replace(self, drum=drum)

    def phrase(self) -> Phrase:
        hit, step = note(DRUMS[self.drum or "bd"]), BEATS_PER_BAR / len(self)
        straight = phrase([hit if each else None for each in self], step=1, part=DRUM_PART)
        swung = straight.swing(self.swing_ratio, step=1).strokes
        strokes = (
            replace(
                each, start=each.start * step, length=(min(each.end, len(self)) - each.start) * step
            )
            for each in swung
        )
        return Phrase(tuple(strokes), BEATS_PER_BAR)

    def __repr__(self) -> str:
        return repr(list(self))


@dataclass(frozen=True, eq=False, repr=False)
class Polyrhythm(PlayableSequence[Rhythm]):
    """Rhythms that share one bar, however many steps each has."""

    rhythms: tuple[Rhythm, ...]

    def _items(self) -> tuple[Rhythm, ...]:
        return self.rhythms

    def phrase(self) -> Phrase:
        return reduce(or_, (each.phrase() for each in self))

    def __repr__(self) -> str:
        return "\n".join(f"{each.drum:5}{each}" for each in self)


def rhythm(steps: str | Iterable[int]) -> Rhythm:
    """A rhythm from 1s and 0s, or from text such as "x..x..x."."""
    signs = {"x": 1, "X": 1, "1": 1, 1: 1, ".": 0, "~": 0, "-": 0, "0": 0, 0: 0}
    given = [each for each in steps if each not in (" ", "|")]
    limits.whole_number("The number of steps", len(given), 1, _MOST_STEPS)
    if strays := [each for each in given if each not in signs]:
        raise InputError(
            f"{strays[0]!r} is no step. Write x or 1 for a hit, and . or 0 for a rest."
        )
    return Rhythm(tuple(signs[each] for each in given))


def euclid(pulses: int, steps: int, rotate: int = 0) -> Rhythm:
    """So many hits, spread as evenly as they can be over so many steps.

    >>> euclid(3, 8)
    [1, 0, 0, 1, 0, 0, 1, 0]
    """
    steps = limits.whole_number("steps", steps, 1, _MOST_STEPS)
    pulses = limits.whole_number("pulses", pulses, 0, steps)
    # Bjorklund's algorithm: deal the remainder out over the groups until at most one is left.
    groups, remainder = [[1]] * pulses, [[0]] * (steps - pulses)
    while groups and remainder:
        dealt = [group + extra for group, extra in zip(groups, remainder, strict=False)]
        groups, remainder = dealt, groups[len(dealt) :] + remainder[len(dealt) :]
        if len(remainder) <= 1:
            break
    return Rhythm(tuple(step for group in groups + remainder for step in group)).rotate(rotate)


def polyrhythm(*layers: int | Rhythm) -> Polyrhythm:
    """Rhythms against one another. A number is so many even hits.

    >>> [each.drum for each in polyrhythm(3, euclid(5, 8).on("cp"))]
    ['bd', 'cp']
    """
    limits.whole_number("The number of rhythms", len(layers), 1, _MOST_LAYERS)
    rhythms = [each if isinstance(each, Rhythm) else euclid(each, each) for each in layers]
    taken = {each.drum for each in rhythms}
    drums = ("bd", "rim", "hh", "cp", "lt", "cb", "sh", "ht")
    free = cycle(each for each in drums if each not in taken)
    return Polyrhythm(tuple(each if each.drum else each.on(next(free)) for each in rhythms))
