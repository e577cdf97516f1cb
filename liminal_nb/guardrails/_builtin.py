"""Whether a piece works at all, and if not, why."""

from collections.abc import Iterator
from typing import Literal
from urllib.parse import unquote

import numpy as np

from liminal_nb.core import Fault, Finding, Marks
from liminal_nb.critics import Evidence

from ._guardrail import Guardrail

BUDGET_SECONDS = 20
_FILES = "https://files.invalid/"  # where the stage resolves relative addresses

_RULES = {"syntax": "syntax-error", "runtime": "runtime-error"}
_REMEDIES = {
    "endless-loop": " Check that its condition can become false.",
    "hang": " Look for a loop or a recursion with no end, or do less in each frame.",
}


def _loads(evidence: Evidence) -> Iterator[Finding]:
    # What could not be fetched is the likeliest cause of any other failure, so it comes first.
    matters = any(_runs(evidence)) or any(_shows_or_sounds(evidence))
    for fault in (each for each in evidence.capture.errors if each.kind == "blocked"):
        if fault.message.startswith(_FILES):
            rule, name = "missing-file", unquote(fault.message.removeprefix(_FILES))
            message = f"The file {name} was not found. Name its folder with assets= or --assets."
        else:
            rule = "network"
            message = f"{fault.message} was blocked. To allow it, use network=True or --network."
        yield Finding(rule, "error" if matters else "warning", message, fault.line)


def _runs(evidence: Evidence) -> Iterator[Finding]:
    return (_failure(fault) for fault in evidence.capture.errors if fault.kind != "blocked")


def _shows_or_sounds(evidence: Evidence) -> Iterator[Finding]:
    visible = evidence.shows and (not evidence.flat or evidence.moves)
    if any(_runs(evidence)) or evidence.audible:
        return
    if not visible:
        yield _blank(evidence) if evidence.shows else _silent(evidence, "error")
    elif evidence.sounds:
        yield _silent(evidence, "warning")


def _keeps_up(evidence: Evidence) -> Iterator[Finding]:
    if evidence.capture.cut_short:
        message = (
            f"Only its start was checked, as that took {BUDGET_SECONDS} s. Do less in each frame."
        )
        yield Finding("slow", "warning", message)


def _silent(evidence: Evidence, severity: Literal["error", "warning"]) -> Finding:
    capture = evidence.capture
    if not np.isfinite(capture.audio).all():
        cause = "Its signal is NaN or infinite. Look for runaway feedback, or an undefined number."
    elif capture.notes:
        cause = "Notes are played, but none reaches the output. Check the connections and the gain."
    else:
        cause = "No note is played. Check that it is started."
    seconds = capture.audio.shape[1] / capture.sample_rate
    return Finding("silent", severity, f"There is no sound in {seconds:g} s. {cause}")


def _failure(fault: Fault) -> Finding:
    when = f" (at frame {fault.frame})" if fault.frame > 1 else ""
    message = f"{fault.message.rstrip('. ')}{when}.{_REMEDIES.get(fault.kind, '')}"
    return Finding(_RULES.get(fault.kind, fault.kind), "error", message, fault.line)


def _blank(evidence: Evidence) -> Finding:
    colour = "#" + evidence.frame[0, 0].tobytes().hex()
    name = {"#000000": "black", "#ffffff": "white"}.get(colour, colour)
    marks = evidence.capture.marks
    message = f"The picture is blank: every pixel of every frame is {name}. {_why_blank(marks)}"
    return Finding("blank", "error", message, marks.line if marks else None)


def _why_blank(marks: Marks | None) -> str:
    if marks is None:
        return (
            "Check that what it draws is in view and lit, and that no colour is multiplied by zero."
        )
    if marks.total == 0:
        return "Nothing is drawn on the background. Check that the drawing code is reached."
    if marks.undefined == marks.total:
        return "Its shapes are drawn at NaN or undefined positions. Give each variable a value."
    if marks.outside + marks.undefined == marks.total:
        return "Its shapes are drawn outside the canvas. Check the positions and transforms."
    if marks.covered:
        return "The background is painted over its shapes. Draw the background first."
    return "Its shapes have the same colour as the background, or no colour or size."


GUARDRAILS = (
    Guardrail("loads", _loads),
    Guardrail("runs", _runs),
    Guardrail("shows-or-sounds", _shows_or_sounds),
    Guardrail("keeps-up", _keeps_up),
)
