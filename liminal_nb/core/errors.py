"""Everything that Liminal raises.

* LiminalError
  * InputError: a bad argument, file or setting
  * BrowserError: no browser could be started
  * ModelError: a provider failed, or could not be reached
    * GuardrailError: a guardrail stopped the call
      * BudgetError: the budget is spent
  * StoreError: the project's store cannot be read or written
  * CreationError: no candidate worked
  * ExportError: a piece failed while it was being saved
* Interrupted: a KeyboardInterrupt that carries the best piece so far
"""

from __future__ import annotations

from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .run import Run


class _Brief(BaseException):
    def _render_traceback_(self) -> list[str]:
        # The message says what to do, and in a notebook a traceback would bury it.
        return [f"{type(self).__name__}: {self}"]


class LiminalError(_Brief, Exception):
    """The base of Liminal's errors. `run` is the run that led to it, if there was one."""

    def __init__(self, message: str, *, run: Run | None = None) -> None:
        super().__init__(message)
        self.run = run


class InputError(LiminalError, ValueError):
    """An argument, a file or a setting cannot be used."""


class BrowserError(LiminalError):
    """No browser could be started, so nothing can be run or checked."""


class ModelError(LiminalError):
    """A model gave no usable reply."""


class GuardrailError(ModelError):
    """A guardrail stopped a call to a model or a tool."""


class BudgetError(GuardrailError):
    """The calls, tokens or time that were allowed have been spent."""


class StoreError(LiminalError):
    """The project's store cannot be read or written."""


class CreationError(LiminalError):
    """No candidate worked. `run.attempts` has each one's code and findings."""


class ExportError(LiminalError):
    """A piece failed while it was being saved. No file was touched."""


class Interrupted(_Brief, KeyboardInterrupt):
    """The user stopped a run. `piece` is the best so far, or None if nothing worked yet."""

    def __init__(self, message: str, *, run: Run, piece: Any = None) -> None:
        super().__init__(message)
        self.run = run
        self.piece = piece


def unknown(kind: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`, with the nearest one that is."""
    names = list(known)
    nearest = get_close_matches(str(name), names, n=1, cutoff=0.5)
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    choices = f"Choose from: {', '.join(names)}." if names else "There are none."
    return InputError(f"There is no {kind} called {name!r}.{hint} {choices}")
