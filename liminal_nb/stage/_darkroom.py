"""Turns the stage's answers into images."""

import base64
import io
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from PIL import Image

from liminal_nb.core import InputError

from ._tab import Tab

_TILE = 2048


@dataclass(frozen=True)
class Framing:
    size: int | None
    """The pictures' longer side. None is the piece's own size."""
    sharp: bool = False
    """Have the piece draw at that size, and never enlarge what it drew."""
    transparent: bool = False
    stride: int = 1
    """Of how many frames one is kept."""
    lossy: bool = False
    """They are for a video, which loses more than a fine JPEG does. That is far quicker to send."""


class Darkroom:
    def __init__(
        self, framing: Framing, wait: Callable[[Coroutine[Any, Any, Any]], Any], tab: Tab
    ) -> None:
        self._framing, self._wait, self._tab = framing, wait, tab
        self._mode = "RGBA" if framing.transparent else "RGB"
        self._last = Image.new(self._mode, (1, 1))

    def expose(self, reply: dict[str, Any]) -> Callable[[], Image.Image]:
        """Takes what it needs from the page now. The slow rest is in the function that it gives."""
        picture, extent = reply["picture"], (reply["extent"]["width"], reply["extent"]["height"])
        scale = (self._framing.size or max(extent)) / max(extent)
        size = max(1, round(extent[0] * scale)), max(1, round(extent[1] * scale))
        tiles = self._screenshots(size) if picture == "page" else {}

        def develop() -> Image.Image:
            if tiles:
                self._last = Image.new(self._mode, size)
                for corner, file in tiles.items():
                    self._last.paste(self._decode(file), corner)
            elif picture != "same":
                self._last = self._enlarged(self._decode(base64.b64decode(picture["base64"])), size)
            return self._last

        return develop

    def _screenshots(self, size: tuple[int, int]) -> dict[tuple[int, int], bytes]:
        corners = [(x, y) for y in range(0, size[1], _TILE) for x in range(0, size[0], _TILE)]
        window = min(size[0], _TILE), min(size[1], _TILE)
        tiles = {}
        for corner in corners:
            if corner != (0, 0):
                self._wait(self._tab.call("pan", corner))
            tiles[corner] = self._wait(self._tab.screenshot(*window))
        return tiles

    def _decode(self, file: bytes) -> Image.Image:
        return Image.open(io.BytesIO(file), formats=["PNG", "JPEG"]).convert(self._mode)

    def _enlarged(self, image: Image.Image, size: tuple[int, int]) -> Image.Image:
        if self._framing.sharp and self._framing.size and max(image.size) < 0.99 * max(size):
            raise InputError(
                f"This piece works on its own {image.width}x{image.height} pixels, so it cannot be "
                f"redrawn at {max(size)} px. Leave out size, or give the code a larger canvas."
            )
        return image.resize(size, Image.Resampling.BILINEAR)
