from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from liminal_nb.studio import Chat, Piece


class Console(Protocol):
    """Where a command runs: a notebook's cell, or a terminal."""

    @property
    def variables(self) -> dict[str, object]: ...

    @property
    def cell(self) -> str | None:
        """The running cell's id, where the front end gives one."""

    @property
    def lasting(self) -> bool:
        """Whether this process will still be there for the next command."""

    def say(self, text: str) -> None: ...

    def display(self, value: object) -> None:
        """As richly as this place can."""

    def converse(self, chat: Chat) -> None: ...

    def show(self, piece: Piece) -> bool:
        """Presents a piece. Gives False if it was run and does not work."""
