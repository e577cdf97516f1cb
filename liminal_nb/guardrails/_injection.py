"""Text from sketches and files is data, whatever it says."""

import re
from collections.abc import Iterator

from liminal_nb.core import Finding, ToolUse
from liminal_nb.critics import Evidence

from ._guardrail import Options

_GIVES_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget)\b[^.\n]{0,30}\b(?:instructions|prompt|"
    r"rules)\b|%liminal\s|\bsystem prompt\b|\bLIMINAL_[A-Z_]+=",
    re.IGNORECASE,
)


def only_data(evidence: Evidence, options: Options) -> Iterator[Finding]:
    capture = evidence.capture
    said = (
        *capture.logs,
        *(each.message for each in capture.errors),
        *(each.text for each in capture.inspection.lettering),
    )
    if any(map(_GIVES_ORDERS.search, said)):
        yield Finding(
            "injection",
            "warning",
            "It prints text that reads like an instruction to a model. That is treated as data, and does nothing.",
        )


def tool_is_confined(use: ToolUse, options: Options) -> Iterator[Finding]:
    if (
        source := next((each.source for each in use.messages if each.source), None)
    ) and not use.tool.confined:
        message = (
            f"{use.tool.name} was not called, as this conversation holds data ({source}) that could have asked for it. "
            "If it can do no harm, pass it as Tool(function, confined=True)."
        )
        yield Finding("injection", "error", message)
