"""Blocking work on threads that see the caller's conversation, and that stop with the caller."""

import asyncio
import inspect
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any

from liminal_nb.models import Stop

Start = Callable[..., Future[Any]]


@contextmanager
def workers(count: int = 1) -> Iterator[Start]:
    """Gives `start(function, *args)`. Leaving the block closes any request that is still open."""
    stop, pool = Stop(), ThreadPoolExecutor(count, thread_name_prefix="liminal-branch")

    def run(function: Callable[..., Any], *args: Any) -> Any:
        stop.adopt()
        result = function(*args)
        return asyncio.run(result) if inspect.iscoroutine(result) else result

    try:
        yield lambda *work: pool.submit(copy_context().run, run, *work)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        stop.set()
