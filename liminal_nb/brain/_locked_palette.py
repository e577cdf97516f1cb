"""The colours that a user locks a piece to, given outright or as a reference image."""

import re
from collections.abc import Iterable
from os import PathLike
from typing import Any

import numpy as np
from coloraide import Color
from PIL import Image

from liminal_nb.core import InputError, read_image
from liminal_nb.critics import oklab

_MOST_COLOURS = 12
_FROM_AN_IMAGE = 6
_IMAGE_FILE = re.compile(r"[/\\]|\.[a-z]{3,4}$", re.IGNORECASE)


def palette_of(given: Any) -> tuple[str, ...]:
    """`#rrggbb` colours, from CSS colours in a list or a text, or from an image."""
    is_file = isinstance(given, str) and "(" not in given[:6] and _IMAGE_FILE.search(given)
    if is_file or isinstance(given, PathLike | bytes | Image.Image | np.ndarray):
        colours = _main_colours(read_image(given))
    else:
        names = re.findall(r"[^\s,(]+(?:\([^)]*\))?", given) if isinstance(given, str) else given
        colours = [_hex(each) for each in (names if isinstance(names, Iterable) else [names])]
    if not 2 <= len(distinct := tuple(dict.fromkeys(colours))) <= _MOST_COLOURS:
        raise InputError(
            f"A palette needs from 2 to {_MOST_COLOURS} different colours, and this has {len(distinct)}."
        )
    return distinct


def _hex(colour: object) -> str:
    try:
        return Color(str(colour)).convert("srgb").to_string(hex=True, alpha=False)
    except ValueError:
        raise InputError(
            f"{colour!r} is not a colour. Write one like '#1e90ff' or 'teal', or give an image."
        ) from None


def _main_colours(image: Image.Image) -> list[str]:
    """The commonest colour, and then each time the one that adds most to those already taken."""
    image.thumbnail((160, 160), Image.Resampling.NEAREST)
    pixels = np.asarray(image).reshape(-1, 4)
    pixels = pixels[pixels[:, 3] > 127, :3]
    if not len(pixels):
        return []
    reduced = Image.fromarray(pixels[None]).quantize(32, Image.Quantize.MAXCOVERAGE, kmeans=3)
    counts = np.bincount(np.asarray(reduced).ravel())
    colours = np.array(reduced.getpalette(), np.uint8).reshape(-1, 3)[: len(counts)]
    lab, taken = oklab(colours), [int(counts.argmax())]
    while len(taken) < _FROM_AN_IMAGE:
        distance = np.linalg.norm(lab[:, None] - lab[taken], axis=2).min(axis=1)
        worth = (distance > 0.04) * distance * counts**0.25
        if not worth.any():
            break
        taken.append(int(worth.argmax()))
    return ["#" + colours[each].tobytes().hex() for each in taken]
