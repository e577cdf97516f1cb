"""Whether a piece works at all, and if not, why."""

from collections.abc import Iterator
from typing import Literal
from urllib.parse import unquote

import numpy as np

from liminal_nb import domains
from liminal_nb.core import Fault, Finding, Marks
from liminal_nb.critics import Evidence

from ._guardrail import Options, strictly

_FILES = "https://files.invalid/"  # where the stage resolves relative addresses

_RULES = {"syntax": "syntax-error", "runtime": "runtime-error"}
_REMEDIES = {
    "endless-loop": " Check that its condition can become false.",
    "hang": " Look for a loop or a recursion with no end, or do less in each frame.",
}


def parses(evidence: Evidence, options: Options) -> Iterator[Finding]:
    return (failure(fault) for fault in evidence.capture.errors if fault.kind == "syntax")


def runs(evidence: Evidence, options: Options) -> Iterator[Finding]:
    yield from (
        failure(each)
        for each in evidence.capture.errors
        if each.kind == "runtime" and each.frame <= 1
    )
    yield from _shows_or_sounds(evidence)


def ends(evidence: Evidence, options: Options) -> Iterator[Finding]:
    return (
        failure(each)
        for each in evidence.capture.errors
        if each.kind in ("endless-loop", "hang", "crash")
    )


def loads(evidence: Evidence, options: Options) -> Iterator[Finding]:
    matters = evidence.capture.failed or any(
        each.severity == "error" for each in _shows_or_sounds(evidence)
    )
    for fault in (each for each in evidence.capture.errors if each.kind == "blocked"):
        if fault.message.startswith(_FILES):
            rule, name = "missing-file", unquote(fault.message.removeprefix(_FILES))
            message = f"The file {name} was not found. Name its folder with assets= or --assets."
        else:
            rule = "network"
            message = f"{fault.message} was blocked. To allow it, use network=True or --network."
        yield Finding(rule, "error" if matters else "warning", message, fault.line)
    scripts = domains.program_of(evidence.source).scripts if evidence.source.canvas.network else ()
    for address in (each["address"] for each in scripts if "//" in each.get("address", "")):
        message = (
            f"It runs {address}, which is not bundled and can change or go. "
            "Use a bundled library, or a copy in its assets."
        )
        yield Finding("unpinned", strictly(evidence), message)


def _shows_or_sounds(evidence: Evidence) -> Iterator[Finding]:
    if evidence.capture.failed:
        return
    visible = evidence.shows and (not evidence.flat or evidence.moves or _flickers(evidence))
    # What Liminal makes must do all that it sets out to. For the user's code, either sense will do.
    if evidence.shows and not visible and (evidence.generated or not evidence.audible):
        yield _blank(evidence)
    elif evidence.sounds and not evidence.audible:
        yield _silent(evidence, strictly(evidence) if visible else "error")


def _flickers(evidence: Evidence) -> bool:
    """It changes between the captured frames, and may look the same in each of them."""
    return any(
        not each.painted and np.ptp(each.pixels, axis=0).max() > 8
        for each in evidence.capture.inspection.glimpses
    )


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


def failure(fault: Fault) -> Finding:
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
