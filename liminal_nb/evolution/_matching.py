"""Tunes a piece's parameters until it looks like a picture."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any

import numpy as np
from PIL import Image

from liminal_nb import stage
from liminal_nb.core import Capture, Source
from liminal_nb.store import Experience

from ._genes import Genes, expressed, genes_of
from ._trials import Remembered

_SIDE = 48
_SCAN = 10
_NUDGE = 0.3


def _small(image: Image.Image) -> Any:
    return np.asarray(image.convert("RGB").resize((_SIDE, _SIDE), Image.Resampling.BOX)).reshape(
        -1, 3
    )


@dataclass(frozen=True, eq=False)
class Likeness:
    """How like the picture a capture's last frame is, from 0 to 1."""

    picture: Image.Image

    @cached_property
    def pixels(self) -> Any:
        return _small(self.picture) / 255

    @property
    def name(self) -> str:
        return sha256(self.pixels.tobytes()).hexdigest()

    def __call__(self, capture: Capture) -> float:
        return float(
            1
            - np.sqrt(
                np.square(_small(Image.fromarray(capture.frames[-1])) / 255 - self.pixels).mean()
            )
        )


def _glance(source: Source) -> str:
    capture = stage.render(source, frames=1, size=4 * _SIDE, budget=20)
    failed = not len(capture.frames) or capture.failed
    return "" if failed else base64.b64encode(_small(Image.fromarray(capture.frames[-1]))).decode()


def match(
    source: Source, target: Likeness, experience: Experience, executor: object
) -> Iterator[tuple[Source, int]]:
    """Ever closer versions, each with the renders that it took. It goes on for as long as it is asked.

    Sliders are scanned one at a time, as a picture can jump with them. It is nearly linear in its
    colours, so those are solved for.
    """
    glance, genes = Remembered[str](_glance, str, "glance", experience), genes_of(source)
    genes.pop("seed", None)  # Near seeds are not alike.
    dice, spent = np.random.default_rng(0), 0

    def see(candidates: Sequence[Genes]) -> list[Any]:
        nonlocal spent
        spent += len(candidates)
        seen = glance.map(
            [replace(source, code=expressed(source, each)) for each in candidates], executor
        )
        return [
            np.frombuffer(base64.b64decode(each), np.uint8).reshape(-1, 3) / 255
            if each
            else np.zeros_like(target.pixels)
            for each in seen
        ]

    colours, sliders = (
        [name for name, gene in genes.items() if len(gene) == size] for size in (3, 1)
    )
    (pixels,) = see([genes])
    for lap in range(10**6):
        for name in sliders:
            # Every other lap looks over the whole range again, as the other sliders have since moved.
            near = genes[name][0] + np.linspace(-1, 1, _SCAN) * 0.1 / (1 + lap // 2) ** 1.5
            values = near if lap % 2 else (np.arange(_SCAN) + dice.random()) / _SCAN
            options = [genes, *({**genes, name: np.array([each]).clip(0, 1)} for each in values)]
            pictures = [pixels, *see(options[1:])]
            best = np.argmin(
                [_misfit(each, target.pixels, any_colours=bool(colours)) for each in pictures]
            )
            genes, pixels = options[best], pictures[best]
        if colours:
            nudges = {name: np.where(genes[name] < 0.5, _NUDGE, -_NUDGE) for name in colours}
            nudged = see([{**genes, name: genes[name] + nudge} for name, nudge in nudges.items()])
            slopes = np.stack(
                [
                    (each - pixels) / nudge
                    for each, nudge in zip(nudged, nudges.values(), strict=True)
                ],
                axis=2,
            )
            solved = genes | _solved(genes, colours, slopes, target.pixels - pixels)
            if _misfit(closer := see([solved])[0], target.pixels) < _misfit(pixels, target.pixels):
                genes, pixels = solved, closer
        yield replace(source, code=expressed(source, genes)), spent
        spent = 0


def _misfit(pixels: Any, target: Any, *, any_colours: bool = False) -> float:
    if any_colours:  # What would be left after the best recolouring
        terms = np.column_stack([pixels, np.ones(len(pixels))])
        pixels = terms @ np.linalg.lstsq(terms, target)[0]
    return float(np.square(pixels - target).mean())


def _solved(genes: Genes, colours: list[str], slopes: Any, error: Any) -> Genes:
    from scipy.optimize import lsq_linear

    now, steps = np.array([genes[name] for name in colours]), []
    for channel in range(3):
        # A colour that does not show stays as it is.
        rows = np.vstack([slopes[:, channel], 0.05 * np.eye(len(colours))])
        wanted = np.pad(error[:, channel], (0, len(colours)))
        steps.append(lsq_linear(rows, wanted, (-now[:, channel], 1 - now[:, channel])).x)
    return dict(zip(colours, now + np.transpose(steps), strict=True))
