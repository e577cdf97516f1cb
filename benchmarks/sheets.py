"""Contact sheets."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont, ImageOps

Tile = tuple[str, NDArray[np.uint8] | None]

_GAP, _LABEL = 8, 22


def save_sheet(tiles: Sequence[Tile], path: Path, *, columns: int = 6, side: int = 280) -> None:
    rows = -(-len(tiles) // columns)
    size = _GAP + columns * (side + _GAP), _GAP + rows * (side + _LABEL + _GAP)
    sheet = Image.new("RGB", size, "#14161f")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(max(10, side // 22))
    for index, (label, frame) in enumerate(tiles):
        x, y = (
            _GAP + index % columns * (side + _GAP),
            _GAP + index // columns * (side + _LABEL + _GAP),
        )
        if frame is not None:
            tile = ImageOps.pad(
                Image.fromarray(frame), (side, side), Image.Resampling.LANCZOS, "#14161f"
            )
            sheet.paste(tile, (x, y))
        while pen.textlength(label, font) > side:
            label = label[:-1]
        pen.text((x, y + side + 5), label, "#b9bbc8", font)
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, quality=85)
