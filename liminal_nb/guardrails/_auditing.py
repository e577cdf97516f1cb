"""Puts calls and runs into the audit log, and verifies it."""

import hashlib
from collections.abc import Iterator

from liminal_nb import settings
from liminal_nb.core import Call, Finding, Run, StoreError
from liminal_nb.store import AuditLog, Store

from ._guardrail import Options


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
