import os
from dataclasses import dataclass

from IPython.core.getipython import get_ipython


@dataclass(frozen=True)
class RunningCell:
    id: str | None
    """None where the front end does not say, as under nbconvert."""
    execution: str | None
    is_in_jupyter: bool
    """Whether JupyterLab, Notebook 7 or nbconvert sent it, and not another front end."""


def running_cell() -> RunningCell:
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    # VS Code's ids are addresses. Of all front ends, only nbconvert has no way to take input.
    in_lab = cell and "JPY_SESSION_NAME" in os.environ and ":" not in cell
    converting = not cell and request.get("content", {}).get("allow_stdin") is False
    return RunningCell(cell, request.get("header", {}).get("msg_id"), bool(in_lab or converting))
