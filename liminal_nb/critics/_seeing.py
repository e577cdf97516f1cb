"""The critics of pictures."""

import numpy as np

from ._critic import Critic, Mark
from ._evidence import Evidence
from ._wishes import COLOURS, Wishes

_VISIBLE_EDGE = 0.02
_HUE_TOLERANCE = 35


def _contrast(evidence: Evidence, wishes: Wishes) -> Mark:
    # Among the few samples that stand out most, so that a sparse piece is not marked down.
    distance = float(np.quantile(evidence.from_ground, 0.998))
    return Mark(
        distance / 0.25,
        f"The strongest marks are only {distance:.2f} from the ground in Oklab, where 0.25 reads "
        "clearly. Use lighter marks on a darker ground, or the reverse.",
    )


def _detail(evidence: Evidence, wishes: Wishes) -> Mark:
    share = float(np.mean(evidence.edges > _VISIBLE_EDGE))
    enough = 0.01 if wishes.density < 0 else 0.04
    return Mark(
        share / enough,
        f"Only {share:.1%} of the picture has any edge or texture. Add more shapes or finer detail.",
    )


def _space(evidence: Evidence, wishes: Wishes) -> Mark:
    active = (evidence.edges > _VISIBLE_EDGE) | (evidence.from_ground > 0.05)
    cells = [
        cell.any() for row in np.array_split(active, 8) for cell in np.array_split(row, 8, axis=1)
    ]
    share = float(np.mean(cells))
    enough = 0.1 if wishes.density < 0 else 0.35
    return Mark(
        share / enough,
        f"The marks reach {share:.0%} of the canvas. Spread them out, or make them larger.",
    )


def _colour(evidence: Evidence, wishes: Wishes) -> Mark | None:
    colourful = np.maximum(evidence.chroma - 0.015, 0)
    if wishes.colours:
        share = _share_near(evidence, wishes.colours)
        asked = " and ".join(wishes.colours)
        return Mark(share / 0.6, f"The brief asks for {asked}, which is {share:.0%} of the colour.")
    if wishes.monochrome:
        tint = np.abs(np.sum(colourful * np.exp(1j * np.radians(evidence.hue))))
        stray = float(colourful.sum() - tint) / colourful.size
        return Mark(1 - stray / 0.02, "The brief asks for monochrome, but there are several hues.")
    if wishes.refused_colours:
        share = _share_near(evidence, wishes.refused_colours)
        refused = " and ".join(wishes.refused_colours)
        return Mark(
            1.1 - share, f"The brief turns down {refused}, yet it is {share:.0%} of the colour."
        )
    return None


def _share_near(evidence: Evidence, colours: tuple[str, ...]) -> float:
    colourful = np.maximum(evidence.chroma - 0.015, 0)
    gaps = [np.abs((evidence.hue - COLOURS[name][2] + 180) % 360 - 180) for name in colours]
    near = np.min(gaps, axis=0) < _HUE_TOLERANCE
    return float(colourful[near].sum() / max(colourful.sum(), 1))


def _motion(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if not wishes.moving:
        return None
    return Mark(float(evidence.moves), "The brief suggests movement, but every frame is the same.")


CRITICS = (
    Critic("contrast", _contrast),
    Critic("detail", _detail),
    Critic("space", _space),
    Critic("colour", _colour, weight=1.5),
    Critic("motion", _motion),
)
