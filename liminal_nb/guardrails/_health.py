"""Whether a piece can go on running."""

from collections.abc import Iterator

from liminal_nb.core import Finding
from liminal_nb.critics import Evidence

from ._guardrail import Options, strictly
from ._working import failure

BUDGET_SECONDS = 20


def lasts(evidence: Evidence, options: Options) -> Iterator[Finding]:
    capture, seen = evidence.capture, evidence.capture.inspection
    yield from (
        failure(each) for each in capture.errors if each.kind == "runtime" and each.frame > 1
    )
    if capture.cut_short:
        yield Finding(
            "slow",
            "warning",
            f"Only its start was checked, as that took {BUDGET_SECONDS} s. Do less in each frame.",
        )
    elif seen.frames > 20 and seen.frame_ms > options["frame_ms"]:
        message = (
            f"Its code takes {seen.frame_ms:.0f} ms a frame, so it will play at about "
            f"{1000 / seen.frame_ms:.0f} fps. Do less in each frame."
        )
        yield Finding("frame-cost", "warning", message)
    seconds = max(seen.frames / evidence.source.canvas.fps, 1)
    # The stage collects garbage only after more growth than a shorter check would allow.
    if (megabytes := seen.heap_growth / 1e6 / max(seconds, 2)) > options["growth_mb"]:
        yield Finding(
            "leak",
            "warning",
            f"It keeps {megabytes:.0f} MB more each second. Remove old items as you add new ones.",
        )
    if (elements := seen.element_growth / seconds) > options["growth_elements"]:
        message = f"It adds {elements:.0f} elements to the page each second. Make canvases, images and controls once."
        yield Finding("leak", "warning", message)


def fits(evidence: Evidence, options: Options) -> Iterator[Finding]:
    seen = evidence.capture.inspection
    if seen.canvas_side > options["canvas_side"]:
        message = (
            f"Its canvas is {seen.canvas_side} px on a side, and the budget is {options['canvas_side']:g}. "
            "Make it smaller, and export it larger."
        )
        yield Finding("budget", strictly(evidence), message)
    if seen.heap / 1e6 > options["memory_mb"]:
        message = f"It holds {seen.heap / 1e6:.0f} MB, and the budget is {options['memory_mb']:g}. Keep less."
        yield Finding("budget", strictly(evidence), message)
