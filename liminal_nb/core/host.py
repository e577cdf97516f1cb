"""The one door from the lower packages to the notebook, which is loaded only when needed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from importlib import import_module
from typing import Any

in_background: ContextVar[bool] = ContextVar("in_background", default=False)
"""Set for work that no cell is waiting on."""


_in_view: ContextVar[bool] = ContextVar("in_view", default=False)

Confirm = Callable[[str], bool]
"""Puts a question to the user, and says whether they agreed."""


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


def printable(text: str) -> str:
    """A sketch's error or a model's words can hold escape codes, which would drive a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def ask_the_user(question: str) -> bool:
    """In the cell or the terminal. Where nobody can answer, the answer is no."""
    if in_background.get() or not (in_kernel() or (sys.stdin and sys.stdin.isatty())):
        return False
    try:
        return input(f"{printable(question)} [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, NotImplementedError):
        return False


@contextmanager
def progress() -> Iterator[None]:
    """Shows the events of the block under the running cell, unless an outer block does."""
    shows = in_kernel() and not (in_background.get() or _in_view.get())
    token = _in_view.set(True)
    try:
        with _notebook().progress() if shows else nullcontext():
            yield
    finally:
        _in_view.reset(token)
