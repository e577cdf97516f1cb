"""The sound that a picture follows, and how."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from . import limits
from .errors import InputError, unknown

FEATURES = (
    "loudness", "bass", "mid", "treble", "centroid", "flatness", "flux", "pitch", "onset", "beat",
)  # fmt: skip
"""What a picture can follow. Each runs from 0 to 1."""

_MOST_RULES = 64


@dataclass(frozen=True)
class Follow:
    """Goes from `low` to `high` as a feature goes from 0 to 1."""

    feature: str
    low: float | None = None
    high: float | None = None
    """Left out, the ends are a parameter's own, or else 0 and 1."""
    attack: float = 0.0
    release: float = 0.15
    """The seconds in which it covers 63% of a rise, and of a fall."""

    def __post_init__(self) -> None:
        if self.feature not in FEATURES:
            raise unknown("feature", self.feature, FEATURES)
        # As floats, so that 1 and 1.0 give a version the same id.
        for name in ("low", "high", "attack", "release"):
            if (value := getattr(self, name)) is not None:
                ends = (-1e9, 1e9) if name in ("low", "high") else (0, 60)
                object.__setattr__(self, name, limits.number(name, value, *ends))


Rules = tuple[tuple[str, Follow], ...]


def follows(mapping: Mapping[str, Follow | str]) -> Rules:
    """A mapping's rules, checked. A feature's name alone stands for following it plainly."""
    if not isinstance(mapping, Mapping) or len(mapping) > _MOST_RULES:
        raise InputError(
            f'mapping must be a dict of up to {_MOST_RULES} names, such as {{"zoom": follow("bass", 1, 2)}}.'
        )
    for name in mapping:
        if not re.fullmatch(r"[A-Za-z_][\w-]*", str(name), re.ASCII):
            raise InputError(f"{name!r} cannot be a name in a mapping. Use letters, digits and _.")
    return tuple(
        (name, rule if isinstance(rule, Follow) else Follow(rule))
        for name, rule in sorted(mapping.items())
    )


@dataclass(frozen=True)
class Soundtrack:
    recording: str | None
    """Its name among the store's assets. None is the microphone."""
    rules: Rules | None = None
    """None leaves the mapping to Liminal."""
