"""The one door from the lower packages to the notebook, which is loaded only when needed."""

import sys
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from importlib import import_module
from typing import Any

in_background: ContextVar[bool] = ContextVar("in_background", default=False)
"""Set for work that no cell is waiting on."""


def _notebook() -> Any:
    return import_module("liminal_nb.notebook")


class Displayable:
    """Shows richly in a notebook, whether or not the extension is loaded."""

    def _repr_mimebundle_(self, **_: object) -> Any:
        return _notebook().mimebundle(self)


class Live(Displayable):
    """Shows as a widget, with a picture for wherever that cannot run."""

    def _ipython_display_(self) -> None:
        _notebook().show_apart(self)


def in_kernel() -> bool:
    kernels = sys.modules.get("ipykernel.kernelbase")
    return bool(kernels and kernels.Kernel.initialized())


def progress() -> AbstractContextManager[object]:
    """Shows the events of the block under the running cell, if there is one."""
    return _notebook().progress() if in_kernel() and not in_background.get() else nullcontext()
