from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from typing import TYPE_CHECKING

from liminal_nb import domains
from liminal_nb.core import Follow

if TYPE_CHECKING:
    from ._piece import Piece


class SoundMapping(MutableMapping[str, Follow]):
    """How a piece follows its sound. Changing it moves the piece on to a new version."""

    def __init__(self, piece: Piece) -> None:
        self._piece = piece

    @property
    def _rules(self) -> dict[str, Follow]:
        return domains.mapping_of(self._piece.version.source)

    def __setitem__(self, name: str, rule: Follow | str) -> None:
        self._piece.mapping = {**self._rules, name: rule}

    def __delitem__(self, name: str) -> None:
        rules = self._rules
        del rules[name]
        self._piece.mapping = rules

    def __getitem__(self, name: str) -> Follow:
        return self._rules[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {rule}" for name, rule in self._rules.items()) or "{}"
