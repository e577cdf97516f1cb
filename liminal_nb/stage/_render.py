import numpy as np

from liminal_nb import domains
from liminal_nb.core import Capture, InputError, Source, limits

from ._take import Take

SAMPLE_RATE = 44100


def render(
    source: Source,
    *,
    frames: int = 6,
    size: int | None = None,
    interact: bool = True,
    budget: float | None = None,
) -> Capture:
    """Runs a piece on the virtual clock, and captures `frames` evenly spread over its length.

    `size` is the pictures' longer side. A `budget` asks for haste: what has run after that many
    real seconds must do, and only the first and last frames are sure to be lossless.
    """
    canvas = source.canvas
    size = size or max(canvas.width, canvas.height)
    seconds = canvas.duration or domains.registry[source.domain].seconds
    length = max(1, round(seconds * canvas.fps))
    count = min(limits.whole_number("frames", frames, 1, limits.FPS * 3600), length)
    if count * size * size * 3 > limits.CAPTURE_BYTES:
        raise InputError(
            f"{count} frames at {size} px would take more than {limits.CAPTURE_BYTES >> 30} GB. "
            "Ask for fewer or smaller frames."
        )
    take = Take(source, size=size, interact=interact, budget=budget)
    shots = list(take.shots([length * (index + 1) // count for index in range(count)]))

    # A piece may resize itself as it runs. Its last size is taken for all.
    width, height = shots[-1].image.size if shots else (size, size)
    pictures = np.empty((len(shots), height, width, 3), np.uint8)
    for index, shot in enumerate(shots):
        if index and shot.image is shots[index - 1].image:
            pictures[index] = pictures[index - 1]
        else:
            pictures[index] = np.asarray(shot.image.resize((width, height)))
    return Capture(
        frames=pictures,
        times=tuple(shot.frame / canvas.fps for shot in shots),
        audio=np.zeros((0, 0), np.float32),
        sample_rate=SAMPLE_RATE,
        errors=take.faults,
        logs=take.logs,
        marks=take.marks,
        cut_short=take.cut_short,
    )
