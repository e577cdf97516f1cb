"""Retries, the rate limit, the circuit breaker, and moving on to the next model."""

import logging
import threading
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import stamina

from liminal_nb import settings
from liminal_nb.core import InputError, ModelError, emit

from ._client import OnProgress, ask_once
from ._faults import PassingError, RefusalError
from ._messages import Ask, Reply
from ._model import Model
from ._stop import check_stop

_TRIES = 3
_LONGEST_DELAY = 60
_FAILURES_TO_OPEN = 2
_OPEN_SECONDS = 30
_REQUESTS_A_MINUTE = 240

# Retries are announced as events, and need not be printed too.
logging.getLogger("stamina").addHandler(logging.NullHandler())


@dataclass
class _Health:
    failures: int = 0
    """Calls in a row that failed, retries and all."""
    open_until: float = 0
    starts: deque[float] = field(default_factory=deque)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def wait_for_turn(self) -> None:
        limit = settings.get("requests_per_minute").value or str(_REQUESTS_A_MINUTE)
        if not limit.isdecimal() or int(limit) < 1:
            raise InputError(f"requests_per_minute must be a whole number above 0, not {limit!r}.")
        with self.lock:
            now = time.monotonic()
            while len(self.starts) > int(limit):
                self.starts.popleft()
            turn = max(now, self.starts[0] + 60) if len(self.starts) == int(limit) else now
            self.starts.append(turn)
        if turn > now:
            emit("model-wait", f"Waiting {turn - now:.0f} s for the rate limit", seconds=turn - now)
            time.sleep(turn - now)


_health: dict[tuple[str, str], _Health] = {}


def forget_failures() -> None:
    """Closes every circuit breaker."""
    _health.clear()


def complete(
    models: Sequence[Model], ask: Ask, on_progress: OnProgress, *, can_start_over: bool = True
) -> Reply:
    """The first good reply. Without `can_start_over`, a failure after the first word is final."""
    spoken = False

    def heard(reply: Reply) -> None:
        nonlocal spoken
        spoken = spoken or (bool(reply.text) and not can_start_over)
        on_progress(reply)

    def worth_retrying(error: BaseException) -> bool | float:
        if spoken or not isinstance(error, PassingError) or (error.delay or 0) > _LONGEST_DELAY:
            return False
        return True if error.delay is None else max(error.delay, 0.001)

    problems: list[str] = []
    for model in models:
        health = _health.setdefault((model.provider.name, model.base_url), _Health())
        if (rest := health.open_until - time.monotonic()) > 0:
            problems.append(
                f"{model}: It has kept failing, so it is left alone for {rest:.0f} s more."
            )
            continue
        if problems:
            emit("model-failover", f"Trying {model} instead", model=str(model))
        try:
            for attempt in stamina.retry_context(
                on=worth_retrying, attempts=_TRIES, timeout=None, wait_initial=0.4, wait_jitter=0.2
            ):
                with attempt:
                    health.wait_for_turn()
                    check_stop()
                    again = " again" * (attempt.num > 1)
                    emit("model-call", f"{model} is writing{again}", model=str(model))
                    reply = ask_once(model, ask, heard)
        except ModelError as error:
            problems.append(str(error))
            if isinstance(error, PassingError):
                health.failures += 1
                if health.failures >= _FAILURES_TO_OPEN:
                    health.open_until = time.monotonic() + _OPEN_SECONDS
                when = f"in {error.delay:.0f} s" if error.delay else "later"
                problems[-1] += f" Try again {when}."
            if spoken or isinstance(error, RefusalError):
                break
        else:
            health.failures = 0
            emit("model-reply", input_tokens=reply.input_tokens, output_tokens=reply.output_tokens)
            return reply
    raise ModelError("\n".join(problems))
