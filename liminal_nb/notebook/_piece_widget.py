from __future__ import annotations

from dataclasses import asdict
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets

from liminal_nb import domains
from liminal_nb.core import LiminalError, bundle
from liminal_nb.studio import Piece, Summary

from ._bundle_widget import shared_bundle
from ._cell import running_cell

_WAITS_FOR_A_CLICK = ("endless-loop", "hang", "crash", "flashing")


class PieceWidget(anywidget.AnyWidget):
    """A piece, live. `widgets/src/viewer/state.ts` describes what the browser is sent."""

    _esm = bundle("loader")
    _by_cell: ClassVar[dict[str, list[PieceWidget]]] = {}

    bundles = traitlets.Dict().tag(sync=True, **ipywidgets.widget_serialization)
    piece = traitlets.Dict().tag(sync=True)
    about = traitlets.Dict().tag(sync=True)

    def __init__(self, piece: Piece, summary: Summary) -> None:
        self._piece = piece
        super().__init__(**self._state(summary))
        piece.observers.append(self._refresh)
        self.on_msg(self._handle)
        self._take_over_cell()

    def view_data(self) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return {"application/vnd.jupyter.widget-view+json": view}

    def _take_over_cell(self) -> None:
        """Closes what this cell showed the last time, which would be saved with the notebook."""
        cell = running_cell()
        self._execution = cell.execution
        if cell.id is None:
            return
        shown = self._by_cell.setdefault(cell.id, [])
        for old in [each for each in shown if each._execution != cell.execution]:
            shown.remove(old)
            old._piece.observers.remove(old._refresh)
            old.layout.close()
            old.close()
        shown.append(self)

    def _state(self, summary: Summary) -> dict[str, Any]:
        piece = self._piece
        job = domains.job_for(piece.version.source, live=True)
        names = ["viewer", "stage", *job["program"]["bundles"], *job["program"]["carries"]]
        parameters = [
            {key: getattr(each, key) for key in ("name", "value", "low", "high", "whole")}
            for each in piece.params.details
        ]
        return {
            "bundles": {name: shared_bundle(name) for name in names},
            "piece": {"id": piece.id, "job": job, "code": piece.code, "parameters": parameters},
            "about": self._about(summary, job),
        }

    def _about(self, summary: Summary, job: dict[str, Any]) -> dict[str, Any]:
        piece, critique = self._piece, summary.check and summary.check.critique
        findings = critique.findings if critique else ()
        held = any(finding.rule in _WAITS_FOR_A_CLICK for finding in findings)
        sounds = job["program"]["sounds"] or (job["ears"] or {}).get("address")
        still = summary.check and summary.check.still
        return {
            "title": "; ".join(piece.version.briefs),
            "provenance": summary.provenance,
            "notes": summary.notes,
            "hint": summary.hint and [summary.hint, f"%liminal {summary.hint_command}"],
            "works": critique and critique.works,
            "score": critique and critique.score,
            "findings": [asdict(finding) for finding in findings],
            "description": critique.description if critique else "",
            "held": held,
            "poster": (still.address if still else "") if held or sounds else None,
            "set": piece.name if job["program"]["swaps"] else None,
            "edited": piece.version != piece.first_version,
        }

    def _refresh(self) -> None:
        state = self._state(Summary.of(self._piece))
        with self.hold_sync():
            for name, value in state.items():
                setattr(self, name, value)

    def _handle(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        piece = self._piece
        try:
            if "params" in message:
                piece.params.update(message["params"])
            elif "code" in message:
                piece.edit(message["code"])
            elif "original" in message:
                piece.go_to(piece.first_version)
            piece.keep_edit()
        except LiminalError as error:
            self.send({"problem": str(error)})
