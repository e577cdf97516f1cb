"""Python values that a piece reads. Only their shapes are ever stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Binding:
    name: str
    kind: str
    """table, array, image, sound or value."""
    shape: str
    """In words, with none of its values."""


@dataclass(frozen=True, eq=False, repr=False)
class Packet:
    """A value made ready for the stage: a `Packet` of `widgets/src/protocol.ts`."""

    header: dict[str, Any]
    buffers: list[bytes]
    shape: str
    ranges: Callable[[], str] = str
    """The least and greatest of its numbers, in words."""


Packets = Mapping[str, Packet]
