"""The one door from the lower packages to the notebook, which is loaded only when needed."""

import sys
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from typing import Any


def _notebook() -> Any:
    return import_module("liminal_nb.notebook")


class Displayable:
    """Shows richly in a notebook, whether or not the extension is loaded."""

    def _repr_mimebundle_(self, **_: object) -> Any:
        return _notebook().mimebundle(self)


def in_kernel() -> bool:
    kernels = sys.modules.get("ipykernel.kernelbase")
    return bool(kernels and kernels.Kernel.initialized())


def progress() -> AbstractContextManager[object]:
    """Shows the events of the block under the running cell, if there is one."""
    return _notebook().progress() if in_kernel() else nullcontext()
