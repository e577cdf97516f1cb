"""Checks on how a run, a vote or a tool call went, and the log of them."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from liminal_nb import critics, settings
from liminal_nb.core import Ballot, Call, Critique, Finding, Run, StoreError, ToolUse
from liminal_nb.critics import Evidence
from liminal_nb.store import AuditLog, Store

from ._guardrail import Options

_GIVES_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget)\b[^.\n]{0,30}\b(?:instructions|prompt|"
    r"rules)\b|%liminal\s|\bsystem prompt\b|\bLIMINAL_[A-Z_]+=",
    re.IGNORECASE,
)


def on_brief(critique: Critique, options: Options) -> Iterator[Finding]:
    marks = critics.marks_of_the_brief(critique)
    if missed := [name for name, mark in marks.items() if mark < options["least_mark"]]:
        yield Finding("off-brief", "warning", f"It misses the brief in: {', '.join(missed)}.")


def replies_fitted(run: Run, options: Options) -> Iterator[Finding]:
    if count := sum(event.kind == "reply-invalid" for event in run.events):
        yield Finding(
            "invalid-reply",
            "advice",
            f"Structured replies that did not fit and were sent back: {count}. A stronger evaluator would save calls.",
        )


def providers_held(run: Run, options: Options) -> Iterator[Finding]:
    kinds = Counter(event.kind for event in run.events)
    if stand_ins := dict.fromkeys(
        each.data["model"] for each in run.events if each.kind == "model-failover"
    ):
        yield Finding(
            "failover",
            "warning",
            f"{run.model} failed, and {', '.join(stand_ins)} stood in. Check it with: %liminal doctor",
        )
    elif (failed := kinds["model-call"] - kinds["model-reply"]) >= options["failures"]:
        yield Finding(
            "unhealthy",
            "warning",
            f"{failed} of {kinds['model-call']} calls failed. Name a fallback with: %liminal model --fallback MODEL",
        )


def fair(ballot: Ballot, options: Options) -> Iterator[Finding]:
    if len(set(ballot.places)) == 1 < len(set(ballot.picks)):
        message = (
            f"Every voter picked whatever stood in place {ballot.places[0] + 1}, "
            "so the vote says nothing. Use a stronger evaluator."
        )
        yield Finding("position-bias", "warning", message)
    if len(ballot.options) > 1 and _all_alike(ballot.options, options["likeness"]):
        yield Finding(
            "sameness",
            "warning",
            "The options are nearly the same, so there was little to choose. Ask for more varied ones.",
        )


def varied(run: Run, options: Options) -> Iterator[Finding]:
    codes = [each.code for each in run.attempts if each.code]
    if (
        run.model
        and len(codes) > 2
        and run.outcome != "passed"
        and _all_alike(codes[-3:], options["likeness"])
    ):
        yield Finding(
            "sameness",
            "warning",
            "Its last three attempts were nearly the same. Try other words, or another model.",
        )


def _all_alike(texts: list[str], likeness: float) -> bool:
    words = [Counter(re.findall(r"\w+", each.lower()) or [each]) for each in texts]
    return all(
        (one & other).total() >= likeness * (one | other).total()
        for one, other in combinations(words, 2)
    )


def explicable(run: Run, options: Options) -> Iterator[Finding]:
    if run.best and run.best.critique is None:
        yield Finding(
            "unexplained",
            "advice",
            "It was never run, so there is no evidence for why it was kept. Run: liminal setup",
        )


def log_call(call: Call, options: Options) -> Iterator[Finding]:
    prompt = hashlib.sha256(
        "\0".join(each.content for each in call.messages).encode(errors="replace")
    )
    return _logged("call", model=call.model, tokens=call.tokens, prompt=prompt.hexdigest())


def log_run(run: Run, options: Options) -> Iterator[Finding]:
    code = hashlib.sha256(run.best.code.encode(errors="replace")).hexdigest() if run.best else None
    tripped = sorted(
        {event.data["finding"]["rule"] for event in run.events if event.kind == "guardrail"}
    )
    return _logged(
        "run", run=run.id, model=run.model, outcome=run.outcome, code=code, guardrails=tripped
    )


def _logged(kind: str, **facts: object) -> Iterator[Finding]:
    try:
        AuditLog(settings.store_folder()).append(kind, **facts)
    except StoreError as error:
        yield Finding("unlogged", "warning", f"The audit log could not be written. {error}")


def log_is_whole(store: Store, options: Options) -> Iterator[Finding]:
    if position := AuditLog(store.folder).first_break():
        yield Finding(
            "tampered",
            "error",
            f"Entry {position} of the audit log was changed or removed. Nothing from there on can be trusted.",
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
