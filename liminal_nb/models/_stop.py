"""Lets one thread close the requests that others are waiting on."""

from __future__ import annotations

import socket
import threading
from contextlib import suppress
from contextvars import ContextVar
from typing import Any
from weakref import WeakSet


class Stop:
    def __init__(self) -> None:
        self._set = threading.Event()
        self._sockets: WeakSet[socket.socket] = WeakSet()

    def adopt(self) -> None:
        """Makes this one of the stops that the present context obeys."""
        _stops.set((*_stops.get(), self))

    def set(self) -> None:
        self._set.set()
        for each in list(self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


_stops: ContextVar[tuple[Stop, ...]] = ContextVar("stops", default=())


def check_stop() -> None:
    if any(stop._set.is_set() for stop in _stops.get()):
        raise KeyboardInterrupt


def trace(event: str, info: dict[str, Any]) -> None:
    """An httpx trace hook. It is the only way to a socket that is still waiting for an answer."""
    if event.endswith(("connect_tcp.complete", "start_tls.complete")):
        for stop in _stops.get():
            stop._sockets.add(info["return_value"].get_extra_info("socket"))
        check_stop()
