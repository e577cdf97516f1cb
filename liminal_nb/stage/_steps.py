"""Plans a run: `Step`s of `widgets/src/protocol.ts`, with the input that a check plays."""

import math
from collections.abc import Sequence
from typing import Any, Literal

Step = dict[str, Any]
Look = Literal["quick", "glimpse", "thorough"]
"""A check glimpses a third of a second, or every frame, or that and lets the piece run on."""

_DRAG_STEPS = 10
_MOST_GLIMPSES = 600
_LINGER_SECONDS, _LINGER_PATIENCE_MS = 20, 300


def steps_for(frames: Sequence[int], end: int, *, interact: bool, hasty: bool) -> list[Step]:
    """A step for each frame to capture, and one to `end` if that is later."""
    script = _gestures(max([end, *frames[-1:]])) if interact else []
    steps = [
        # In haste, the middle frames only have to show whether the piece moves.
        {
            "frame": frame,
            "gestures": script,
            "picture": "jpeg" if hasty and 0 < index < len(frames) - 1 else "png",
        }
        for index, frame in enumerate(frames)
    ]
    if not steps or end > frames[-1]:
        steps.append({"frame": end, "gestures": script, "picture": "none"})
    return steps


def inspected(steps: list[Step], fps: int, look: Look, *, can_linger: bool) -> list[Step]:
    """The steps of a check, with its glimpses.

    A third of a second shows any steady flashing of over three a second. It is taken just before
    the middle, where the gestures begin.
    """
    last = steps[-1]["frame"]
    count = max(fps // 3 - 1, 3)
    end = max((last + 1) // 2 - 2, min(count, last))
    glimpse = [1, _MOST_GLIMPSES] if look != "quick" else [max(end - count + 1, 1), end]
    steps = [{**step, "glimpse": glimpse} for step in steps]
    if look == "thorough" and can_linger and last < (frame := _LINGER_SECONDS * fps):
        steps.append(
            {"frame": frame, "gestures": [], "picture": "none", "patience": _LINGER_PATIENCE_MS}
        )
    return steps


def _gestures(frames: int) -> list[dict[str, Any]]:
    """A drag, a click and a key, in the second half of a run of `frames`."""
    drag = [
        (0.52 + 0.012 * step, "move", 0.3 + 0.04 * step, 0.5 - 0.2 * math.sin(step * 0.55))
        for step in range(_DRAG_STEPS + 1)
    ]
    script = [
        drag[0],
        (0.52, "down", *drag[0][2:]),
        *drag[1:],
        (0.68, "up", *drag[-1][2:]),
        (0.72, "move", 0.5, 0.5),
        (0.74, "down", 0.5, 0.5),
        (0.77, "up", 0.5, 0.5),
        (0.9, "key", 0.5, 0.5),
    ]
    return [
        {"frame": max(1, round(moment * frames)), "kind": kind, "x": x, "y": y}
        for moment, kind, x, y in script
    ]
