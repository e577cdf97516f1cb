"""Whether a piece can go on running, and whether its parameters and its code can be worked with."""

import re
from collections.abc import Iterator

from liminal_nb import domains
from liminal_nb.core import Finding
from liminal_nb.critics import Evidence

from ._guardrail import Options, strictly
from ._working import failure

BUDGET_SECONDS = 20
_IS_STYLE = re.compile(r"^\s*<|[\w-]: ?[^;:{}]+;")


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
    if (megabytes := seen.heap_growth / 1e6 / seconds) > options["growth_mb"]:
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


def valid_parameters(evidence: Evidence, options: Options) -> Iterator[Finding]:
    code = evidence.source.code
    for each in domains.registry[evidence.source.domain].parameters(code):
        if each.stated and not each.stated[0] <= float(each.value) <= each.stated[1]:
            message = (
                f"{each.name} is {each.value}, outside its range of {each.stated[0]:g} to {each.stated[1]:g}. "
                "Change one or the other."
            )
            yield Finding("parameter", "warning", message, code.count("\n", 0, each.span[0]) + 1)


def readable(evidence: Evidence, options: Options) -> Iterator[Finding]:
    domain = domains.registry[evidence.source.domain]
    if domain.guidance is None or not domain.is_code(evidence.source.code):
        return
    lines = evidence.source.code.split("\n")
    crammed = (
        number
        for number, line in enumerate(lines, 1)
        if line.count(";") > options["statements"] and not _IS_STYLE.search(line)
    )
    if number := next(crammed, None):
        message = f"This line has {lines[number - 1].count(';')} statements. Give each its own, so that it can be edited."
        yield Finding("readability", "advice", message, number)
    depth = 0
    for number, line in enumerate(lines, 1):
        braces = re.findall(r"[{}]", re.sub(r"""(["'`]).*?\1|//.*""", "", line[:2000]))
        if (depth := depth + braces.count("{") - braces.count("}")) > options["depth"]:
            yield Finding(
                "readability",
                "advice",
                f"Blocks are nested {depth} deep here. Move some into functions.",
                number,
            )
            break
