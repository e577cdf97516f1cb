"""The critics of how a picture fills its canvas."""

import numpy as np

from ._critic import Critic, Mark, falling, place, rising
from ._evidence import Evidence, Floats
from ._wishes import Wishes


def _detail(evidence: Evidence, wishes: Wishes) -> Mark:
    share = float(evidence.marked.mean())
    return Mark(
        rising(share, 0.008 if wishes.density < 0 else 0.022),
        f"Only {share:.1%} of the picture has any edge or texture. Add more shapes or finer detail.",
    )


def _space(evidence: Evidence, wishes: Wishes) -> Mark:
    used = _cells(evidence.marked | (evidence.from_ground > 0.05)) > 0
    emptiest = np.unravel_index(_cells(used, 3).argmin(), (3, 3))
    return Mark(
        rising(float(used.mean()), 0.045 if wishes.density < 0 else 0.25),
        f"The marks reach {used.mean():.0%} of the canvas, and {place(emptiest[1] / 2, emptiest[0] / 2)} "
        "is bare. Spread them out, or make them larger.",
    )


def _balance(evidence: Evidence, wishes: Wishes) -> Mark | None:
    weight = evidence.weight
    if not weight.any():
        return None
    x, y = (
        float(np.average((np.arange(len(each)) + 0.5) / len(each), weights=each))
        for each in (weight.sum(0), weight.sum(1))
    )
    # A picture may rest on the ground, as a landscape does.
    off = float(np.hypot(x - 0.5, (y - 0.5) * (0.6 if y > 0.5 else 1)))
    return Mark(
        falling(off - 0.04, 0.5 if wishes.density < 0 else 0.28),
        f"Its weight lies {off:.0%} of the canvas off centre, toward {place(2 * x - 0.5, 2 * y - 0.5)}. "
        "Move the subject in, or answer it on the other side.",
    )


def _framing(evidence: Evidence, wishes: Wishes) -> Mark | None:
    marked = evidence.marked
    if not marked.any():
        return None
    margins: dict[str, float] = {}
    for names, along in ((("left", "right"), marked.sum(0)), (("top", "bottom"), marked.sum(1))):
        reached = np.cumsum(along) / along.sum()
        margins |= {names[0]: np.mean(reached < 0.004), names[1]: np.mean(reached > 0.996)}
    pairs = (
        ("left", "right", 1),
        ("right", "left", 1),
        ("top", "bottom", 1),
        ("bottom", "top", 0.35),
    )
    lopsided, cut, bare = max(
        ((margins[far] - 4 * margins[near]) * matters, near, far) for near, far, matters in pairs
    )
    return Mark(
        falling(float(lopsided) - 0.04, 0.4),
        f"It runs off the {cut} edge while {margins[bare]:.0%} at the {bare} is empty. Move it toward the {bare}.",
    )


def _focus(evidence: Evidence, wishes: Wishes) -> Mark | None:
    cells = _cells(evidence.weight, 6)
    if wishes.pattern or not cells.any():
        return None
    lead = float(cells.max() / cells.mean())
    return Mark(
        0.78 + 0.22 * rising(lead - 1, 0.45),
        f"Its strongest part stands out only {lead - 1:.0%} more than the rest, so the eye has nowhere to "
        "land. Vary the size or the brightness across it.",
    )


def _noise(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if wishes.grainy:
        return None
    levels = evidence.frame[::2, ::2, 1].astype(np.int16)
    if min(levels.shape) < 9:
        return None
    # Second differences both ways cancel lines and gradients, and the median leaves out edges.
    speckle = float(np.median(np.abs(np.diff(np.diff(levels, 2, axis=0)[::2], 2)[:, ::2]))) / 4
    return Mark(
        falling(speckle, 18),
        f"Neighbouring pixels differ at random by about {speckle:.0f} levels all over it, which reads as "
        "static. Use smooth noise, or less grain.",
    )


def _cells(values: Floats | np.ndarray, count: int = 8) -> Floats:
    for axis in (0, 1):
        starts = np.arange(count) * values.shape[axis] // count
        values = np.add.reduceat(values.astype(np.float32), starts, axis)
    return values


CRITICS = (
    Critic("detail", _detail),
    Critic("space", _space),
    Critic("balance", _balance),
    Critic("framing", _framing),
    Critic("focus", _focus, weight=0.5),
    Critic("noise", _noise, weight=1.3),
)
