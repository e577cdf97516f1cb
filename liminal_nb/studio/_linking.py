"""Ties a piece's parameters to other widgets: anything with a `value` and `observe`."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from liminal_nb.core import InputError, unknown

if TYPE_CHECKING:
    from ._piece import Piece

_SETTLES_SECONDS = 0.5


def link(piece: Piece, controls: Mapping[str, Any]) -> Callable[[], None]:
    for name, control in controls.items():
        if name not in piece.params:
            raise unknown("parameter", name, piece.params)
        if not (hasattr(control, "observe") and hasattr(control, "value")):
            raise InputError(f"{name} must be linked to a widget with a value, such as a slider.")
    tie = _Tie(piece, controls)
    tie.push()
    piece.observers.append(tie.push)
    for control in controls.values():
        control.observe(tie.pull, "value")
    return tie.undo


class _Tie:
    def __init__(self, piece: Piece, controls: Mapping[str, Any]) -> None:
        self._piece, self._controls, self._busy = piece, controls, False
        self._start = self._latest = piece.version
        self._moved_at = 0.0

    def push(self) -> None:
        if self._busy:
            return
        self._busy = True
        try:
            for name, value in self._piece.params.items():
                if name in self._controls:
                    self._controls[name].value = value
        finally:
            self._busy = False

    def pull(self, change: Any) -> None:
        """A drag makes one version, and not one for each step."""
        piece = self._piece
        if self._busy:
            return
        dragging = (
            piece.version == self._latest and time.monotonic() - self._moved_at < _SETTLES_SECONDS
        )
        self._start = self._start if dragging else piece.version
        values = {
            each.name: change["new"]
            if each.low is None or each.high is None
            else min(max(change["new"], each.low), each.high)
            for each in piece.params.details
            if self._controls.get(each.name) is change["owner"]
        }
        draft, passed = piece.at(self._start), piece.version
        draft.params.update({**piece.params, **values})
        self._busy = True
        try:
            piece.go_to(draft)
        finally:
            self._busy = False
        if dragging and passed not in (self._start, piece.version):
            piece.store.discard(passed)
        self._latest, self._moved_at = piece.version, time.monotonic()

    def undo(self) -> None:
        if self.push in self._piece.observers:
            self._piece.observers.remove(self.push)
            for control in self._controls.values():
                control.unobserve(self.pull, "value")
