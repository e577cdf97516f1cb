"""The critics of colour, in OKLCH."""

import numpy as np

from ._critic import Critic, Mark, falling, place, rising
from ._evidence import Evidence, oklab
from ._wishes import COLOURS, Wishes, name_of_hue

_HUE_TOLERANCE = 35
_FAMILIES, _FAMILY_BINS = 4, 5
"""A palette is up to four families of hue, each 50 degrees wide."""


def _contrast(evidence: Evidence, wishes: Wishes) -> Mark:
    # Among the few samples that stand out most, so that a sparse piece is not marked down.
    distance = float(np.quantile(evidence.from_ground, 0.998))
    row, column = np.unravel_index(evidence.from_ground.argmax(), evidence.from_ground.shape)
    where = place(column / evidence.lab.shape[1], row / evidence.lab.shape[0])
    enough = 0.13 if wishes.soft else 0.28
    return Mark(
        rising(distance, enough),
        f"The strongest marks, at {where}, are only {distance:.2f} from the ground in Oklab, where "
        f"{enough} reads clearly. Use lighter marks on a darker ground, or the reverse.",
    )


def _harmony(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if wishes.many_colours:
        return None
    hues = evidence.hues.copy()
    total = hues.sum()
    for _ in range(_FAMILIES):
        family = (np.arange(len(hues))[:, None] + np.arange(_FAMILY_BINS)) % len(hues)
        hues[family[hues[family].sum(axis=1).argmax()]] = 0
    # A few stray pixels in a grey picture are no clash.
    stray = float(hues.sum() / (total + 0.002))
    return Mark(
        falling(stray, 0.28),
        f"{stray:.0%} of its colour, mostly {name_of_hue(10 * int(hues.argmax()) + 5)}, lies outside "
        "its four main hues. Keep to three to five colours.",
    )


def _colour(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if evidence.source.canvas.palette:
        return _locked(evidence, evidence.source.canvas.palette)
    if wishes.colours:
        share = _share_near(evidence, wishes.colours)
        asked, seen = (
            " and ".join(wishes.colours),
            name_of_hue(10 * int(evidence.hues.argmax()) + 5),
        )
        more = f"there is more {seen}" if evidence.hues.sum() > 0.001 else "it is nearly grey"
        return Mark(
            share / 0.6,
            f"The brief asks for {asked}, which is {share:.0%} of the colour: {more}. Use more of it.",
        )
    if wishes.monochrome:
        return Mark(
            1 - other_hues(evidence) / 0.02,
            "The brief asks for monochrome, but there are several hues. Keep one, or none.",
        )
    if wishes.refused_colours:
        share = _share_near(evidence, wishes.refused_colours)
        refused = " and ".join(wishes.refused_colours)
        return Mark(
            1.1 - share,
            f"The brief turns down {refused}, yet it is {share:.0%} of the colour. Replace it.",
        )
    return None


def other_hues(evidence: Evidence) -> float:
    """The chroma that no single hue accounts for."""
    turns = np.exp(1j * np.radians(10 * np.arange(len(evidence.hues))))
    return float(evidence.hues.sum() - abs(evidence.hues @ turns))


def _share_near(evidence: Evidence, colours: tuple[str, ...]) -> float:
    centres = 10 * np.arange(len(evidence.hues)) + 5
    gaps = [np.abs((centres - COLOURS[name][2] + 180) % 360 - 180) for name in colours]
    near = np.min(gaps, axis=0) < _HUE_TOLERANCE
    return float(evidence.hues[near].sum() / max(evidence.hues.sum(), 1e-4))


def _locked(evidence: Evidence, palette: tuple[str, ...]) -> Mark:
    lab = oklab(np.array([list(bytes.fromhex(each[1:])) for each in palette], np.uint8))
    # Edges and gradients lie between two of its colours.
    blends = (
        lab[:, None, None] + np.linspace(0, 1, 7)[:, None] * (lab[None] - lab[:, None])[:, :, None]
    ).reshape(-1, 3)
    samples = evidence.lab[::4, ::4].reshape(-1, 1, 3)
    share = float(np.mean(np.linalg.norm(samples - blends, axis=2).min(axis=1) > 0.09))
    return Mark(
        1.05 - 2 * share,
        f"{share:.0%} of the picture is outside the locked palette. Use only {' '.join(palette)}.",
    )


def _tone(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if not (wishes.tone and wishes.ground):
        return None
    lightness = float(np.quantile(evidence.lab[..., 0], 0.5 + 0.25 * wishes.tone))
    asked = "light" if wishes.tone > 0 else "dark"
    return Mark(
        1 + 3 * (lightness - 0.55) * wishes.tone,
        f"The brief asks for a {asked} ground, and its lightness is {lightness:.2f}. Change the background.",
    )


CRITICS = (
    Critic("contrast", _contrast, weight=1.6),
    Critic("harmony", _harmony),
    Critic("colour", _colour, weight=1.5, of_the_brief=True),
    Critic("ground", _tone, of_the_brief=True),
)
