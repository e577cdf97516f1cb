"""The outputs that Liminal's values become."""

import io
from base64 import b64encode
from collections.abc import Callable
from functools import singledispatch
from typing import Any

import ipywidgets
from IPython.display import publish_display_data

from liminal_nb import agent, guardrails, studio
from liminal_nb.conversation import Transcript
from liminal_nb.core import Critique, Run, Verdict, in_kernel
from liminal_nb.music import Playable
from liminal_nb.studio import Piece, Summary

from . import _cards, _talk_cards
from ._archive_widget import ArchiveWidget
from ._cell import running_cell
from ._cell_widget import VIEW
from ._chat_widget import ChatWidget
from ._piece_widget import PieceWidget
from ._seed_board import seed_board
from ._sheet_widget import PAGE, SheetWidget
from ._sound_display import music_bundle
from ._thumbnails import contact_sheet


@singledispatch
def mimebundle(value: object) -> Any:
    if hasattr(value, "plot"):  # An analysis. Naming its class would have everyone import SciPy.
        return _with_figure(value, value.plot(), "jpeg")
    return {"text/plain": repr(value)}


def _with_figure(value: object, figure: Any, kind: str = "png") -> dict[str, str]:
    figure.savefig(file := io.BytesIO(), format=kind, dpi=100, pil_kwargs={"quality": 90})
    return {"text/plain": repr(value), f"image/{kind}": b64encode(file.getvalue()).decode()}


@mimebundle.register(Run)
@mimebundle.register(studio.Stats)
def _(value: Run | studio.Stats) -> Any:
    from . import _plots  # matplotlib is slow to import.

    if not (value.attempts if isinstance(value, Run) else value):
        return {"text/plain": repr(value)}
    return _with_figure(
        value, _plots.plot_run(value) if isinstance(value, Run) else _plots.plot_stats(value)
    )


mimebundle.register(Playable, music_bundle)


@mimebundle.register
def _(piece: Piece) -> Any:
    summary = Summary.of(piece)
    verdict = repr(summary.check.critique) if summary.check else "unchecked"
    text = [repr(piece), summary.provenance, verdict, *summary.notes]
    if summary.hint:
        text.append(f"{summary.hint} %liminal {summary.hint_command}")
    data = {"text/plain": "\n".join(text), studio.MIME: studio.output_record(piece)}
    if summary.check and (still := summary.check.still):
        data[still.mime] = still.base64
    if in_kernel():
        data |= PieceWidget(piece, summary).as_output()
    return data


@mimebundle.register(studio.Gallery)
@mimebundle.register(studio.History)
@mimebundle.register(studio.Variations)
def _(pieces: studio.Gallery | studio.History | studio.Variations) -> Any:
    data: dict[str, Any] = {"text/plain": repr(pieces)}
    if still := contact_sheet(pieces[:PAGE]):
        data[still.mime] = still.base64
    return data | (SheetWidget(pieces).as_output() if in_kernel() else {})


@mimebundle.register
def _(evolution: studio.Evolution) -> Any:
    still = evolution.picture()
    data = {"text/plain": repr(evolution), still.mime: still.base64}
    return data | (ArchiveWidget(evolution).as_output() if in_kernel() else {})


@mimebundle.register
def _(chat: studio.Chat) -> Any:
    data: dict[str, Any] = {"text/plain": repr(chat)}
    if chat.turns:
        data["text/html"] = _talk_cards.chat_card(chat)
    return data | (ChatWidget(chat).as_output() if in_kernel() else {})


def show_apart(value: object) -> None:
    """The picture in one output and the widget in the next, which hides the picture as it starts.

    JupyterLab and nbconvert show only the widget of an output that has both, even when it is dead.
    """
    if not running_cell().is_in_jupyter:
        raise NotImplementedError  # IPython then shows it as one output.
    data = mimebundle(value)
    live = {VIEW: data.pop(VIEW)}
    ipywidgets.widget_serialization["from_json"](
        f"IPY_MODEL_{live[VIEW]['model_id']}", None
    ).add_class("liminal-apart")
    if isinstance(value, Piece):
        live["text/html"] = _cards.code_card(value.code)
    publish_display_data(data)
    publish_display_data(live)


def _as_card(kind: type, card: Callable[[Any], str]) -> None:
    mimebundle.register(kind, lambda value: {"text/plain": repr(value), "text/html": card(value)})


_as_card(Critique, _cards.critique_card)
_as_card(studio.IllustratedCritique, lambda value: _cards.critique_card(value, value.evidence))
_as_card(agent.Repair, _talk_cards.repair_card)
_as_card(Verdict, _cards.verdict_card)
_as_card(studio.Explanation, _cards.explanation_card)
_as_card(studio.Lessons, _cards.lessons_card)
_as_card(studio.Seeds, seed_board)
_as_card(studio.Mill, lambda mill: seed_board(mill.board))
_as_card(guardrails.Table, _cards.guardrail_card)


@mimebundle.register
def _(transcript: Transcript) -> Any:
    card = {"text/html": _talk_cards.transcript_card(transcript)} if transcript else {}
    return {"text/plain": repr(transcript), **card}
