"""The one stream of events. Progress displays, stored runs and tests all listen to it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Event:
    kind: str
    message: str
    data: dict[str, Any] = field(default_factory=dict)
    time: float = field(default_factory=time.time)
    passing: bool = False
    """True for what matters only while it happens, such as a streamed word. It is not stored."""


Listener = Callable[[Event], None]

_listeners: ContextVar[tuple[Listener, ...]] = ContextVar("listeners", default=())


def emit(kind: str, message: str = "", *, passing: bool = False, **data: Any) -> None:
    event = Event(kind, message, data, passing=passing)
    for listener in _listeners.get():
        listener(event)


@contextmanager
def listen(listener: Listener) -> Iterator[None]:
    """Calls `listener` with every event of the work done inside the block."""
    token = _listeners.set((*_listeners.get(), listener))
    try:
        yield
    finally:
        _listeners.reset(token)
