from dataclasses import dataclass
from typing import Literal

from ._piece import Piece


@dataclass(frozen=True)
class Turn:
    """One thing that was said in a chat."""

    speaker: Literal["you", "liminal"]
    text: str
    piece: Piece | None = None
    """As it was then."""
    listing: str = ""
    """Text for a fixed-width font: a table, code or a diff."""
    choices: tuple[str, ...] = ()
    """Answers to offer, where it is a question."""
    is_problem: bool = False

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.text, self.listing, " / ".join(self.choices)]))
