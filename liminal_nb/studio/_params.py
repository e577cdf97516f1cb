from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from liminal_nb import domains
from liminal_nb.domains import Parameter, Value

if TYPE_CHECKING:
    from ._piece import Piece


class Params(Mapping[str, Value]):
    """A piece's parameters. Setting one writes it into the code, as a new version."""

    def __init__(self, piece: Piece) -> None:
        self._piece = piece

    @property
    def details(self) -> list[Parameter]:
        """Each parameter with its range."""
        return domains.registry[self._piece.domain].parameters(self._piece.code)

    def update(self, values: Mapping[str, Value] | None = None, /, **more: Value) -> None:
        """Sets several at once, as one version."""
        changes = {**(values or {}), **more}
        self._piece.edit(domains.with_values(self._piece.code, self.details, changes))

    def __setitem__(self, name: str, value: Value) -> None:
        self.update({name: value})

    def __getitem__(self, name: str) -> Value:
        return {each.name: each.value for each in self.details}[name]

    def __iter__(self) -> Iterator[str]:
        return (each.name for each in self.details)

    def __len__(self) -> int:
        return len(self.details)

    def __repr__(self) -> str:
        return repr(dict(self))
