"""Whether a piece's parameters and its code can be worked with."""

import re
from collections.abc import Iterator

from liminal_nb import domains
from liminal_nb.core import Finding
from liminal_nb.critics import Evidence

from ._guardrail import Options

_IS_STYLE = re.compile(r"^\s*<|[\w-]: ?[^;:{}]+;")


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
