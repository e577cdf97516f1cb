"""The eighteen guardrails."""

from collections.abc import Iterator

from liminal_nb.core import Finding

from . import (
    _auditing,
    _conduct,
    _flashes,
    _health,
    _injection,
    _names,
    _privacy,
    _readability,
    _spending,
    _working,
)
from ._guardrail import Guardrail, Options


def _all_in_force(subject: object, options: Options) -> Iterator[Finding]:
    from ._registry import table  # It holds this list.

    if off := [row.id for row in table() if not row.enabled]:
        yield Finding(
            "guardrails-off",
            "advice",
            f"This was not checked by {', '.join(off)}. See: %liminal guardrails",
        )


GUARDRAILS = (
    Guardrail("parses", id="M1", essential=True, on={"piece": _working.parses},
        sentence="The code parses, and an error has its line."),
    Guardrail("real-names", id="M2", on={"piece": _names.real_names},
        sentence="It calls only what the pinned library has; a slip gets the real name."),
    Guardrail("runs", id="M3", essential=True, on={"piece": _working.runs},
        sentence="It runs, and draws or sounds."),
    Guardrail("valid", id="M4", on={"piece": _readability.valid_parameters, "run": _conduct.replies_fitted},
        sentence="Parameters are within their ranges, and structured replies fit their schemas."),
    Guardrail("budgets", id="M5",
        on={"call": _spending.within_budget, "answer": _spending.count_tokens, "piece": _health.fits},
        options={"calls": 1000, "tokens": 5_000_000, "seconds": 7200, "hourly_calls": 5000,
            "hourly_tokens": 20_000_000, "memory_mb": 1500, "canvas_side": 8192},
        sentence="Calls, tokens, time, memory and the canvas stay within their budgets."),
    Guardrail("readable", id="M6", on={"piece": _readability.readable}, options={"statements": 12, "depth": 8},
        sentence="The code can be read and edited. This is only advice."),
    Guardrail("ends", id="M7", essential=True, options={"repeats": 1000},
        on={"piece": _working.ends, "call": _spending.not_running_away},
        sentence="Endless loops, crashes and runaway calls are stopped."),
    Guardrail("registry", id="M8", essential=True, on={"piece": _all_in_force, "store": _all_in_force},
        sentence="A verdict says which guardrails were turned off."),
    Guardrail("on-brief", id="M9", on={"critique": _conduct.on_brief}, options={"least_mark": 0.7},
        sentence="A piece that misses its brief's colours, words, motion, key or tempo does not pass."),
    Guardrail("lasts", id="M10", essential=True, on={"piece": _health.lasts},
        options={"frame_ms": 40, "growth_mb": 10, "growth_elements": 50},
        sentence="It keeps running: no late error, costly frame or growing heap."),
    Guardrail("accessible", id="M11", essential=True, on={"piece": _flashes.accessible}, options={"text_contrast": 3},
        sentence="It is within WCAG's limit on flashing, and its text has contrast."),
    Guardrail("private", id="M12", on={"call": _privacy.private}, options={"personal_data": 1, "data_frames": 0},
        sentence="Keys, and personal data from variables or files, stay out of prompts."),
    Guardrail("fair", id="M13", on={"vote": _conduct.fair, "run": _conduct.varied}, options={"likeness": 0.95},
        sentence="A vote that follows position is reported, and so is a collapse into sameness."),
    Guardrail("pinned", id="M14", on={"piece": _working.loads},
        sentence="It uses only bundled libraries, and the files that it was given."),
    Guardrail("providers", id="M15", on={"run": _conduct.providers_held}, options={"failures": 2},
        sentence="A failing provider, and any model that stood in for it, is reported."),
    Guardrail("audited", id="M16",
        on={"answer": _auditing.log_call, "run": _auditing.log_run, "store": _auditing.log_is_whole},
        sentence="Every call and run enters a hash-chained log that can be verified."),
    Guardrail("explained", id="M17", on={"run": _conduct.explicable},
        sentence="There is evidence for why a piece was kept, which explain() gives."),
    Guardrail("data-is-data", id="M18", on={"piece": _injection.only_data, "tool": _injection.tool_is_confined},
        sentence="Text from sketches and files is data, which cannot change settings or call tools."),
)  # fmt: skip
