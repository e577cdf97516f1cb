"""How large an input may be, and the check that refuses a larger one."""

from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any

from .errors import InputError, unknown

BRIEF_CHARACTERS = 20_000
CODE_CHARACTERS = 10_000_000
CANVAS_SIDE = 8192
FPS = 240
DURATION_SECONDS = 3600
SOUND_SECONDS = 1800
RECORDING_SECONDS = 4 * 3600
ASSET_BYTES = 100 * 2**20
DATA_BYTES = 100 * 2**20
NOTES = 1_000_000
ITERATIONS = 100
SEED = 2**32 - 1
USUAL_SEEDS = 10_000
"""A seed that Liminal picks is below this, so that it is easy to type."""
CAPTURE_BYTES = 4 * 2**30


def whole_number(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(f"{name} must be a whole number from {low} to {high:,}, not {value!r}.")
    return int(value)


def number(name: str, value: Any, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not low <= float(value) <= high:
        raise InputError(f"{name} must be a number from {low:g} to {high:g}, not {value!r}.")
    return float(value)


def keywords(given: Iterable[str], known: type) -> None:
    """Refuses a keyword that is not in the TypedDict `known`, as a plain signature would."""
    for name in given:
        if name not in known.__annotations__:
            raise TypeError(str(unknown("option", name, known.__annotations__)))


def text(name: str, value: Any, longest: int) -> str:
    if not isinstance(value, str):
        raise InputError(f"{name} must be text, not {type(value).__name__}.")
    if not value.strip():
        raise InputError(f"{name} is empty. Write something in it.")
    if len(value) > longest:
        raise InputError(f"{name} has {len(value):,} characters. Cut it to {longest:,} or fewer.")
    return value
