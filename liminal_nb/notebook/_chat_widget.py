import threading
import time
from queue import Empty, SimpleQueue
from typing import Any

import ipywidgets
import traitlets

from liminal_nb.core import Event
from liminal_nb.studio import Background, Chat, Piece, Summary, Turn

from ._bundle_widget import shared_bundle
from ._cell_widget import CellWidget
from ._piece_state import cell_for
from ._piece_widget import PieceWidget
from ._thumbnails import card_of

_SHOWN = 60
_LONGEST = 20_000
_NEWS_SECONDS = 0.08


class ChatWidget(CellWidget):
    """The talk, with the present piece beside it."""

    chat = traitlets.Dict().tag(sync=True)

    def __init__(self, chat: Chat) -> None:
        super().__init__(bundles={"viewer": shared_bundle("viewer")})
        self._chat, self._box = chat, ipywidgets.HBox([self]).add_class("liminal-pair")
        self._shown: tuple[Piece, PieceWidget] | None = None
        self._work: Background | None = None
        self._busy, self._question, self._told_at = False, "", 0.0
        self._answers: SimpleQueue[tuple[str, bool]] = SimpleQueue()
        self._turn = threading.RLock()
        chat.observers.append(self._show)
        self._show()

    @property
    def outermost(self) -> ipywidgets.DOMWidget:
        return self._box

    def retire(self) -> None:
        self._chat.observers.remove(self._show)
        self.do_stop(None)
        if self._shown:
            self._shown[1].retire()
        super().retire()

    def do_say(self, text: str) -> None:
        def work() -> None:
            try:
                self._chat.say(text, confirm=self._confirm)
            finally:
                self._busy = False
                self._show()

        if not self._busy and text.strip():
            self._busy = True
            self._work = Background(work, self._tell)

    def do_answer(self, answer: tuple[str, bool]) -> None:
        self._answers.put(answer)

    def do_stop(self, _: None) -> None:
        if self._work:
            self._work.stop()

    def do_open(self, number: int) -> None:
        if (piece := self._chat.turns[number].piece) and not self._busy:
            self._chat.piece = piece

    def do_cell(self, number: int) -> None:
        if piece := self._chat.turns[number].piece:
            self.send({"cell": cell_for(piece)})

    def _confirm(self, question: str) -> bool:
        self._question = question
        self._show()
        try:
            while not (self._work and self._work.stopped.is_set()):
                try:
                    asked, yes = self._answers.get(timeout=0.1)
                except Empty:
                    continue
                if asked == question:
                    return yes is True
            raise KeyboardInterrupt
        finally:
            self._question = ""
            self._show()
            self._answers = SimpleQueue()  # A second click must not answer the next question.

    def _tell(self, event: Event) -> None:
        if event.kind == "model-text" and time.monotonic() - self._told_at > _NEWS_SECONDS:
            self._told_at = time.monotonic()
            self.send({"streamed": event.message[-_LONGEST:]})
        elif event.message and not event.passing:
            self.send({"doing": event.message})

    def _show(self) -> None:
        with self._turn:
            turns, piece = self._chat.turns, self._chat.piece
            if not self.comm:
                return
            if piece is not (self._shown and self._shown[0]):
                old, self._shown = (
                    self._shown,
                    (piece, PieceWidget(piece, Summary.of(piece))) if piece else None,
                )
                if self._shown:
                    self._shown[1].cell = self.cell
                self._box.children = [self, self._shown[1]] if self._shown else [self]
                if old:
                    old[1].retire()
            self.chat = {
                "turns": [
                    _state_of(number, turns[number]) for number in range(len(turns))[-_SHOWN:]
                ],
                "present": piece and piece.id,
                "author": self._chat.actions.author,
                "busy": self._busy,
                "question": self._question,
            }


def _state_of(number: int, turn: Turn) -> dict[str, Any]:
    return {
        "number": number,
        "mine": turn.speaker == "you",
        "text": turn.text[:_LONGEST],
        "listing": turn.listing[:_LONGEST],
        "choices": turn.choices,
        "problem": turn.is_problem,
        "card": turn.piece and card_of(turn.piece, turn.piece.title or "Your code"),
    }
