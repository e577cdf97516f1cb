from dataclasses import replace
from typing import Any

import ipywidgets
import traitlets

from liminal_nb import domains
from liminal_nb.studio import Background, Gallery, History, Piece, Summary, Variations

from ._bundle_widget import shared_bundle
from ._cell_widget import CellWidget
from ._piece_widget import PieceWidget
from ._thumbnails import Card, card_of, develop

PAGE = 24


class Sheet(CellWidget):
    """A grid of pieces. The one that is clicked plays below it."""

    sheet = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(bundles={"viewer": shared_bundle("viewer")})
        self._box = ipywidgets.VBox([self])
        self._chosen: str | None = None
        self._open: PieceWidget | None = None
        self._work: Background | None = None

    @property
    def outermost(self) -> ipywidgets.DOMWidget:
        return self._box

    def retire(self) -> None:
        self._play(None)
        if self._work:
            self._work.stop()
        super().retire()

    def complain(self, problem: str) -> None:
        self.sheet = {**self.sheet, "problem": problem}

    def _play(self, piece: Piece | None) -> None:
        old, self._open = self._open, None
        if piece:
            # Its own, so that a change in the widget leaves the sheet's piece as the card shows it.
            own = Piece(piece.first_version, piece.store, data=piece.data)
            own.version = piece.version
            self._open = PieceWidget(own, Summary.of(own))
            self._open.cell = self.cell
        self._box.children = [self, *filter(None, [self._open])]
        if old:
            old.retire()


class SheetWidget(Sheet):
    """The gallery, a history or some variations."""

    def __init__(self, pieces: Gallery | History | Variations) -> None:
        super().__init__()
        self._pieces, self._start = pieces, 0
        self._chosen = pieces.picked.id if isinstance(pieces, Variations) and pieces else None
        self._deleted: list[str] = []
        self._turn_page()

    def _turn_page(self) -> None:
        pieces, total = self._pieces, len(self._pieces)
        self._start = max(0, min(self._start, (total - 1) // PAGE * PAGE))
        shown = pieces[self._start : self._start + PAGE] if isinstance(pieces, Gallery) else pieces
        self._shown = {each.id: each for each in shown}
        self._show()
        if self._work:
            self._work.stop()
        if any(card["picture"] is None for card in self.sheet["cards"]):
            self._work = Background(lambda: develop(shown, lambda _: self._show()))

    def _show(self) -> None:
        pieces, browsing = self._pieces, None
        if isinstance(pieces, Gallery):
            browsing = {
                "total": len(pieces), "start": self._start, "page": PAGE, "query": pieces.query,
                "starred": pieces.shelf.starred, "deleted": self._deleted[-1] if self._deleted else None,
            }  # fmt: skip
        cards = [self._card(place, each) for place, each in enumerate(self._shown.values())]
        self.sheet = {"cards": cards, "chosen": self._chosen, "browsing": browsing, "problem": ""}

    def _card(self, place: int, piece: Piece) -> Card:
        pieces = self._pieces
        if isinstance(pieces, Gallery):
            card = card_of(piece, piece.title or "Your code", domains.registry[piece.domain].title)
            return {**card, "starred": pieces.is_starred(piece)}
        return card_of(
            piece,
            pieces.labels[place] if isinstance(pieces, History) else f"seed {piece.seed}",
            f"[{place}]",
        )

    def do_open(self, version_id: str) -> None:
        piece, self._chosen = self._shown[version_id], version_id
        piece.store.add_version(piece.version)
        if isinstance(self._pieces, Variations):
            self._pieces.picked = piece
        self._show()
        self._play(piece)

    @property
    def _gallery(self) -> Gallery:
        assert isinstance(self._pieces, Gallery)
        return self._pieces

    def _browse(self, query: str, **shelf: Any) -> None:
        self._pieces, self._start = Gallery(replace(self._gallery.shelf, **shelf), query), 0
        self._turn_page()

    def do_search(self, query: str) -> None:
        self._browse(query)

    def do_starred(self, starred: bool) -> None:
        self._browse(self._gallery.query, starred=starred)

    def do_page(self, start: int) -> None:
        self._start = start
        self._turn_page()

    def do_star(self, version_id: str) -> None:
        self._gallery.star(self._shown[version_id])
        self._show()

    def do_unstar(self, version_id: str) -> None:
        self._gallery.star(self._shown[version_id], False)
        self._show()

    def do_delete(self, version_id: str) -> None:
        self._gallery.delete(piece := self._shown[version_id])
        self._deleted.append(piece.title or "Your code")
        if version_id == self._chosen:
            self._play(None)
        self._turn_page()

    def do_undo(self, _: None) -> None:
        self._gallery.undo()
        self._deleted[-1:] = []
        self._turn_page()
