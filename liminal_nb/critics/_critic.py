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
