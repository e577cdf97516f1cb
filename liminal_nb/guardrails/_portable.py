"""Takes this kernel's rules along to an executor's workers, which would otherwise judge by the usual ones."""

import os
import socket
from collections.abc import Callable
from typing import Generic, TypeVar

from liminal_nb import settings

from ._registry import added

Item = TypeVar("Item")
Result = TypeVar("Result")


class Portable(Generic[Item, Result]):
    def __init__(self, function: Callable[[Item], Result]) -> None:
        self._function, self._home, self._added = function, _here(), dict(added)
        self._settings = {
            name: settings.get(name).value or "" for name in ("guardrails", "critic_weights")
        }

    def __call__(self, item: Item) -> Result:
        if _here() != self._home:
            for name, value in self._settings.items():
                settings.choose(name, value)
            added.clear()
            added.update(self._added)
        return self._function(item)


def _here() -> tuple[str, int]:
    return socket.gethostname(), os.getpid()
