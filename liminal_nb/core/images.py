from __future__ import annotations

import io
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image


def read_image(given: Any) -> Image:
    """A path, a file's bytes, a Pillow image or a uint8 array, upright and as RGBA."""
    from PIL import Image, ImageOps  # Only those who have an image pay for this import.

    try:
        if isinstance(given, str | PathLike | bytes):
            file = given if isinstance(given, bytes) else Path(given).expanduser().read_bytes()
            given = Image.open(io.BytesIO(file))
        image = ImageOps.exif_transpose(
            given if isinstance(given, Image.Image) else Image.fromarray(given)
        )
        if image.mode.startswith("I;16"):  # Converting would clip it to white.
            image = image.point(lambda level: level / 257)
        return image.convert("RGBA")
    except (OSError, TypeError, AttributeError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(
            f"That is not an image ({error}). Give a path, bytes or a uint8 array."
        ) from None
