from __future__ import annotations

from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets

from liminal_nb.core import LiminalError, bundle

from ._bundle_widget import close_bundles
from ._cell import running_cell

VIEW = "application/vnd.jupyter.widget-view+json"


class CellWidget(anywidget.AnyWidget):
    """A widget of the shared viewer. A message `{what, value}` from it calls `do_WHAT(value)`."""

    _esm = bundle("loader")
    _by_cell: ClassVar[dict[str, list[CellWidget]]] = {}
    _alive: ClassVar[set[CellWidget]] = set()

    bundles = traitlets.Dict().tag(sync=True, **ipywidgets.widget_serialization)
    cell = traitlets.Unicode(None, allow_none=True).tag(sync=True)

    def __init__(self, **state: Any) -> None:
        super().__init__(cell=running_cell().id, **state)
        self._alive.add(self)
        self.on_msg(self._handle)

    @property
    def outermost(self) -> ipywidgets.DOMWidget:
        return self

    def as_output(self) -> dict[str, Any]:
        """Also closes what this cell showed the last time, which would be saved with the notebook."""
        cell = running_cell()
        self._execution = cell.execution
        if cell.id is not None:
            shown = self._by_cell.setdefault(cell.id, [])
            for old in [each for each in shown if each._execution != cell.execution]:
                old.retire()
            shown.append(self)
        return {VIEW: {"version_major": 2, "version_minor": 0, "model_id": self.outermost.model_id}}

    def do_close(self, _: None) -> None:
        """Its output has been cleared."""
        if self in self._by_cell.get(self.cell or "", []):
            self.retire()
        if not self._alive:
            close_bundles()

    def retire(self) -> None:
        self._alive.discard(self)
        if self in (shown := self._by_cell.get(self.cell or "", [])):
            shown.remove(self)
        for widget in {self.outermost, self}:
            widget.layout.close()
            widget.close()

    def complain(self, problem: str) -> None:
        self.send({"problem": problem})

    def _handle(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        try:
            getattr(self, f"do_{message['what']}")(message.get("value"))
        except LiminalError as error:
            self.complain(str(error))
