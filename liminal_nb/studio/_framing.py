"""A piece as HTML that needs no widgets."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from liminal_nb import stage

if TYPE_CHECKING:
    from ._piece import Piece

_ROOM_BELOW = 60


def framed(piece: Piece) -> str:
    """Its HTML export in a frame. One with data is only a picture, as a page would hold its rows."""
    title = escape(piece.title or "Your sketch")
    if piece.canvas.data:
        still = piece.check().still
        return f'<img src="{still.address}" alt="{title}">' if still else title
    page = escape(stage.page_of(piece.source, piece.title, piece.poster))
    style = f"width:100%;height:{min(piece.canvas.height, 900) + _ROOM_BELOW}px;border:0"
    return f'<iframe title="{title}" sandbox="allow-scripts" allow="autoplay" style="{style}" srcdoc="{page}"></iframe>'
