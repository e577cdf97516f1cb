from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from liminal_nb.core import InputError

_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_PERFECT_STEPS = (0, 3, 4)


def natural(steps: int) -> int:
    """The semitones in so many steps up a major scale."""
    return _MAJOR_SCALE[steps % 7] + 12 * (steps // 7)


@dataclass(frozen=True, repr=False)
class Interval:
    """A distance in letters and in semitones. Having both is what keeps a spelling right."""

    steps: int
    semitones: int

    @property
    def name(self) -> str:
        """Such as "M3", "P5", "A4" or, going down, "-m2"."""
        if self.steps < 0:
            return f"-{(-self).name}"
        excess = self.semitones - natural(self.steps)
        if excess > 0:
            quality = "A" * excess
        elif self.steps % 7 in _PERFECT_STEPS:
            quality = "d" * -excess or "P"
        else:
            quality = "d" * (-excess - 1) or ("m" if excess else "M")
        return f"{quality}{self.steps + 1}"

    def __neg__(self) -> Interval:
        return Interval(-self.steps, -self.semitones)

    def __repr__(self) -> str:
        return self.name


def interval(name: str | int | Interval) -> Interval:
    """An interval from its name, or the commonest one of so many semitones.

    >>> interval("A4").semitones, interval(7)
    (6, P5)
    """
    if isinstance(name, Interval):
        return name
    if isinstance(name, int):
        steps = (0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6)[abs(name) % 12] + 7 * (abs(name) // 12)
        return Interval(steps if name > 0 else -steps, name)
    found = re.fullmatch(r"(-?)([PMm]|A{1,3}|d{1,3})([1-9]\d?)", str(name).strip())
    if found:
        steps = int(found[3]) - 1
        sizes = (Interval(steps, natural(steps) + excess) for excess in range(-4, 4))
        for size in sizes:
            if size.name == found[2] + found[3]:
                return -size if found[1] else size
    raise InputError(f"{name!r} is not an interval. Write one like P5, M3, m7, A4, d5 or -M2.")


def degree(number: int, alteration: int = 0) -> Interval:
    """A degree of the major scale, counted from 1, raised by `alteration` semitones."""
    return Interval(number - 1, natural(number - 1) + alteration)


@cache
def formula(degrees: str) -> tuple[Interval, ...]:
    """The intervals of a formula such as "1 b3 5"."""
    return tuple(
        degree(int(each.lstrip("#b")), each.count("#") - each.count("b"))
        for each in degrees.split()
    )
