"""Budgets for model calls: for each run and, outside runs, for each hour."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field

from liminal_nb.core import Call, Finding

from ._guardrail import Options

_HOUR = 3600


@dataclass
class Spending:
    started: float = field(default_factory=time.monotonic)
    calls: int = 0
    tokens: int = 0
    prompts: Counter[int] = field(default_factory=Counter)


of_the_run: ContextVar[Spending | None] = ContextVar("spending", default=None)
_outside, _lock = Spending(), threading.Lock()


def _current() -> Spending:
    global _outside
    if time.monotonic() - _outside.started > _HOUR:
        _outside = Spending()
    return of_the_run.get() or _outside


def within_budget(call: Call, options: Options) -> Iterator[Finding]:
    with _lock:
        spent = _current()
        used = {
            "calls": spent.calls,
            "tokens": spent.tokens,
            "seconds": time.monotonic() - spent.started,
        }
        names = (
            {kind: kind for kind in used}
            if of_the_run.get()
            else {"calls": "hourly_calls", "tokens": "hourly_tokens"}
        )
        over = next((name for kind, name in names.items() if used[kind] >= options[name]), None)
        spent.calls += not over
    if over:
        message = (
            f"The budget of {options[over]:,.0f} {over.replace('_', ' ')} is spent. "
            f"Raise it with: %liminal guardrails M5 {over}=N"
        )
        yield Finding("budget", "error", message)


def count_tokens(call: Call, options: Options) -> Iterator[Finding]:
    with _lock:
        _current().tokens += call.tokens
    return iter(())


def not_running_away(call: Call, options: Options) -> Iterator[Finding]:
    with _lock:
        prompts, key = _current().prompts, hash(tuple(each.content for each in call.messages))
        prompts[key] += 1
    if prompts[key] > options["repeats"]:
        message = (
            f"The same prompt has been sent {options['repeats']:g} times. "
            "Look for a loop, or raise it with: %liminal guardrails M7 repeats=N"
        )
        yield Finding("runaway", "error", message)
