from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ._evidence import Evidence
from ._wishes import Wishes


@dataclass(frozen=True)
class Mark:
    value: float
    """1 or more is good enough. 0 is as bad as can be."""
    advice: str
    """What was measured, and what would raise it."""


@dataclass(frozen=True)
class Critic:
    """Gives a piece that works a mark, or None where it has nothing to judge."""

    name: str
    judge: Callable[[Evidence, Wishes], Mark | None]
    weight: float = 1.0
    sense: Literal["sight", "hearing"] = "sight"
    """It is asked only about pieces that have a picture, or sound."""
    of_the_brief: bool = False
    """Whether it checks something that was asked for, and not a matter of taste."""


def rising(amount: float, enough: float) -> float:
    """A mark that is 0.85 at `enough` and keeps rising toward 1, so that more is still better."""
    return float(1 - 0.15 ** (max(amount, 0) / enough))


def falling(amount: float, too_much: float) -> float:
    """A mark that is 1 for none, and 0.5 at `too_much`."""
    return float(1 / (1 + (max(amount, 0) / too_much) ** 2))


def place(x: float, y: float) -> str:
    """Words for a point, given as fractions of the width and the height."""
    across = ("left", "", "right")[min(max(int(x * 3), 0), 2)]
    down = ("top", "", "bottom")[min(max(int(y * 3), 0), 2)]
    return f"the {f'{down} {across}'.strip() or 'centre'}"
