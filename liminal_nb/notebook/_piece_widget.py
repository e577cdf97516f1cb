import re
import threading
import time
from collections.abc import Callable
from itertools import count
from typing import Any

import traitlets

from liminal_nb import settings, studio
from liminal_nb.core import Event, InputError, Interrupted, LiminalError, in_background
from liminal_nb.studio import Background, Piece, Summary

from ._bundle_widget import shared_bundle
from ._cell_widget import CellWidget
from ._piece_state import about, piece_state
from ._thumbnails import card_of, develop

_SETTLE_SECONDS = 0.3
_NEWS_SECONDS = 0.1
_LONGEST_STRIP = 80
_CHOICES = 6


class PieceWidget(CellWidget):
    """A piece, live."""

    piece = traitlets.Dict().tag(sync=True)
    about = traitlets.Dict().tag(sync=True)

    def __init__(self, piece: Piece, summary: Summary) -> None:
        self._piece = piece
        self._offered: dict[str, Piece] = {}
        self._task: Background | None = None
        self._pictures: Background | None = None
        self._turn, self._has_data = threading.RLock(), False
        super().__init__(**self._state(piece_state(piece), summary))
        piece.observers.append(self._refresh)
        piece.data.observers.append(self._feed)

    def retire(self) -> None:
        self._piece.observers.remove(self._refresh)
        self._piece.data.observers.remove(self._feed)
        for work in filter(None, (self._task, self._pictures)):
            work.stop()
        super().retire()

    def _state(self, state: dict[str, Any], summary: Summary) -> dict[str, Any]:
        program = state["job"]["program"]
        names = ["viewer", "editor", "stage", *program["bundles"], *program["carries"]]
        return {
            "bundles": {name: shared_bundle(name) for name in names},
            "about": about(self._piece, summary, state["job"]),
            "piece": state,
        }

    def _refresh(self) -> None:
        state = piece_state(self._piece)
        if self._task and self._task.running and not in_background.get():
            Background(
                lambda: self._publish(state)
            )  # An export has the browser, and Stop must still be heard.
            return None
        if state["shape"] != self.piece["shape"] or self.about["held"] or not self.about["works"]:
            return self._publish(state)
        # Only dials have moved. They go at once, and the piece is checked when they have settled.
        self.piece = state

        def check_later() -> None:
            time.sleep(_SETTLE_SECONDS)
            if self.piece is state and self.comm:
                self._publish(state)

        Background(check_later)
        return None

    def _publish(self, state: dict[str, Any]) -> None:
        whole = self._state(state, Summary.of(self._piece))
        with self._turn, self.hold_sync():
            if state["id"] == self._piece.id:
                for name, value in whole.items():
                    setattr(self, name, value)

    def _feed(self, names: list[str]) -> None:
        packets = self._piece.data.packets
        # A busy cell keeps the view's request waiting, so until that comes it is sent everything.
        sent = {name: packets[name] for name in (names if self._has_data else packets)}
        shapes = {name: [each.header, len(each.buffers)] for name, each in sent.items()}
        self.send({"data": shapes}, [buffer for each in sent.values() for buffer in each.buffers])

    def do_data(self, _: None) -> None:
        self._has_data = True
        self._feed(list(self._piece.data))

    def do_params(self, values: dict[str, Any]) -> None:
        self._piece.settle(values)

    def do_code(self, code: str) -> None:
        self._piece.edit(code)
        self._piece.keep_edit()

    def do_reseed(self, _: None) -> None:
        self._piece.reseed()
        self._piece.keep_edit()

    def do_original(self, _: None) -> None:
        self._move_to(self._piece.at(self._piece.first_version))

    def do_go(self, version_id: str) -> None:
        self._move_to(self._offered[version_id])

    def do_hold(self, version_id: str) -> None:
        """So that another cell can find it by its id."""
        self._piece.store.add_version(self._offered[version_id].version)

    def do_diff(self, version_id: str) -> None:
        self.send({"diff": studio.diff(self._piece.version, self._offered[version_id].version)})

    def do_history(self, _: None) -> None:
        history = self._piece.history()
        labels = {each.id: label for each, label in zip(history, history.labels, strict=True)}
        shown = history[-_LONGEST_STRIP:]
        self._offered |= {each.id: each for each in shown}
        self.send({"history": [card_of(each, labels[each.id]) for each in shown]})
        if self._pictures:
            self._pictures.stop()
        self._pictures = Background(
            lambda: develop(
                shown[::-1], lambda each: self.send({"card": card_of(each, labels[each.id])})
            )
        )

    def do_refine(self, text: str) -> None:
        piece, request = self._piece, self._piece.request

        def refine() -> None:
            try:
                self._move_to(piece.refine(text, model=request.model if request else None))
            except Interrupted as stop:
                if stop.piece:
                    self._move_to(stop.piece)
                raise

        self._start("Refining", refine)

    def do_vary(self, _: None) -> None:
        self._start("Varying", lambda: self._offer(self._piece.vary(_CHOICES)))

    def do_seeds(self, _: None) -> None:
        self._start("Trying seeds", lambda: self._offer(self._piece.seeds(_CHOICES)))

    def do_export(self, extension: str) -> None:
        piece = self._piece
        if extension not in self.piece["formats"]:
            raise InputError(f"This piece cannot be saved as {extension}.")
        stem = "-".join(re.findall(r"\w+", piece.name or piece.title)[:5])[:60] or piece.domain
        paths = (
            settings.start_folder() / f"{stem}{f'-{number}' * (number > 1)}{extension}"
            for number in count(1)
        )
        path = next(each for each in paths if not each.exists())
        self._start("Exporting", lambda: f"Saved as {piece.save(path).name}")

    def do_stop(self, _: None) -> None:
        if self._task:
            self._task.stop()

    def _move_to(self, other: Piece) -> None:
        self._piece.go_to(other)
        self._piece.keep_edit()

    def _offer(self, pieces: list[Piece]) -> None:
        self._offered |= {each.id: each for each in pieces}
        self.send({"choices": [card_of(each, f"seed {each.seed}") for each in pieces]})

    def _start(self, doing: str, work: Callable[[], str | None]) -> None:
        if self._task and self._task.running:
            raise InputError("It is still busy. Wait for that, or press Stop.")
        told_at = 0.0

        def tell(event: Event) -> None:
            nonlocal told_at
            if event.kind == "progress" and time.monotonic() - told_at > _NEWS_SECONDS:
                told_at = time.monotonic()
                self.send({"busy": f"{doing}: {event.data['done'] / event.data['total']:.0%}"})
            elif event.message and not event.passing:
                self.send({"busy": f"{doing}: {event.message}"})

        def run() -> None:
            said = None
            try:
                said = work()
            except KeyboardInterrupt:
                said = "Stopped."
            except LiminalError as error:
                self.complain(str(error))
            finally:
                self.send({"busy": None, "said": said})

        self.send({"busy": f"{doing}…"})
        self._task = Background(run, tell)
