"""The input that a piece gets while it is checked, so that its handlers run too."""

import math
from typing import Any

_DRAG_STEPS = 10


def gestures(frames: int) -> list[dict[str, Any]]:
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
