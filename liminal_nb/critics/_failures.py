"""Whether a piece works at all, and if not, why."""

from liminal_nb.core import Fault, Finding, Marks

from ._evidence import Evidence

_RULES = {"syntax": "syntax-error", "runtime": "runtime-error"}
_REMEDIES = {
    "endless-loop": " Check that its condition can become false.",
    "hang": " Look for a loop or a recursion with no end, or do less in each frame.",
}


def failures(evidence: Evidence) -> list[Finding]:
    faults = evidence.capture.errors
    broken = [_failure(fault) for fault in faults if fault.kind != "blocked"]
    if not broken and evidence.flat and not evidence.moves:
        broken = [_blank(evidence)]
    # What could not be fetched is the likeliest cause of any other failure, so it comes first.
    blocked = [
        Finding(
            "network",
            "error" if broken else "warning",
            f"Pieces run with no network, so {fault.message} was not loaded.",
            fault.line,
        )
        for fault in faults
        if fault.kind == "blocked"
    ]
    return blocked + broken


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
        return "Make the colour depend on the position, and check for a factor of zero."
    if marks.total == 0:
        return "Nothing is drawn on the background. Check that the drawing code is reached."
    if marks.undefined == marks.total:
        return "Its shapes are drawn at NaN or undefined positions. Give each variable a value."
    if marks.outside + marks.undefined == marks.total:
        return "Its shapes are drawn outside the canvas. Check the positions and transforms."
    if marks.covered:
        return "The background is painted over its shapes. Draw the background first."
    return "Its shapes have the same colour as the background, or no colour or size."
