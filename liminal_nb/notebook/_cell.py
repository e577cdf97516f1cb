from dataclasses import dataclass

from IPython.core.getipython import get_ipython


@dataclass(frozen=True)
class RunningCell:
    id: str | None
    """None where the front end does not say, as under nbconvert."""
    execution: str | None


def running_cell() -> RunningCell:
    request = getattr(get_ipython(), "parent_header", None) or {}
    return RunningCell(
        request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")
    )
