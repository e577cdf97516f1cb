"""The critics of movement."""

import numpy as np

from ._critic import Critic, Mark, falling
from ._evidence import Evidence
from ._wishes import Wishes


def _alive(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if not wishes.moving or len(evidence.capture.frames) < 2:
        return None
    if not evidence.moves:
        return Mark(
            0, "The brief suggests movement, but every frame is the same. Drive something by time."
        )
    changed = np.flatnonzero(evidence.changes > 0)
    stopped = changed[-1] + 1 if len(changed) else len(evidence.changes)
    return Mark(
        0.6 if stopped <= len(evidence.changes) / 2 else 1,
        f"It freezes after {evidence.capture.times[stopped]:.1f} s. Keep something moving, or start over.",
    )


def _steady(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if wishes.still and evidence.moves:
        return Mark(0.5, "The brief asks for a still picture, and this one moves. Draw it once.")
    strips = (each.pixels for each in evidence.capture.inspection.glimpses if not each.painted)
    pixels = next(strips, None)
    if pixels is None or len(pixels) < 8 or wishes.restless:
        return None
    levels = pixels[..., 1].astype(np.int16)
    # In real movement the picture gets further from itself with time. In jitter it is there at once.
    step, stride = (float(np.abs(levels[gap:] - levels[:-gap]).mean()) for gap in (1, 5))
    jitter = max(0, step / (stride + 1e-9) - 0.7) / 0.3 * min(step / 4, 1)
    return Mark(
        falling(jitter, 1),
        f"Each frame differs from the next by {step:.0f} levels, as much as from one five frames on, so "
        "it jitters. Pick random values once, and move them smoothly.",
    )


CRITICS = (Critic("motion", _alive, of_the_brief=True), Critic("jitter", _steady))
