"""Python values that a piece reads. Only their shapes are ever stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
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

    def __reduce__(self) -> Any:
        return Packet, (self.header, self.buffers, self.shape)

    @property
    def digest(self) -> str:
        return sha256(b"".join([repr(self.header).encode(), *self.buffers])).hexdigest()


Packets = Mapping[str, Packet]
