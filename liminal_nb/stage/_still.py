import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from liminal_nb.core import Still

_LARGEST_BYTES = 56_000
"""Small enough that a notebook of twenty pieces opens quickly on GitHub."""


def still_of(frame: NDArray[np.uint8]) -> Still:
    """A frame as a small file: a PNG where that fits, as it does for flat art, or else a JPEG."""
    image = Image.fromarray(frame)
    # A busy frame has many colours, and is not worth the slow attempt.
    if image.getcolors(4096) and len(png := _encoded(image, "PNG")) <= _LARGEST_BYTES:
        return Still("image/png", png)
    for quality in (90, 80, 65, 45, 25):
        if len(jpeg := _encoded(image, "JPEG", quality=quality)) <= _LARGEST_BYTES:
            break
    return Still("image/jpeg", jpeg)


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def waveform_of(audio: NDArray[np.float32]) -> Still:
    """Sound as bars, as `widgets/src/sound/scope.ts` draws it live."""
    width, height, bar = 1024, 320, 8
    peaks = [
        float(part.max(initial=0)) for part in np.array_split(np.abs(audio), width // bar, axis=1)
    ]
    loudest = max(0.1, *peaks)
    image = Image.new("RGB", (width, height), "#14161f")
    pen = ImageDraw.Draw(image)
    for index, peak in enumerate(peaks):
        reach = max(2, peak / loudest * height * 0.4)
        pen.rectangle(
            (index * bar, height / 2 - reach, index * bar + 4, height / 2 + reach), "#7cc4f2"
        )
    return still_of(np.asarray(image.reduce(2)))
