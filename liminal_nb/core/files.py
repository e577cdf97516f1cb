"""Writing the user's files."""

from __future__ import annotations

import wave
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TYPE_CHECKING

from .errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def write_whole(path: Path, write: Callable[[Path], object]) -> Path:
    """Has `write` fill a draft, and only then puts it, and any file beside it, in place.

    The folder above the draft's is for scratch files.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Beside the target, as only a move within one disk is all or nothing.
        with TemporaryDirectory(
            dir=path.parent, prefix=".liminal-export-", ignore_cleanup_errors=True
        ) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            write(draft / path.name)
            for file in sorted(draft.iterdir()):
                file.replace(path.parent / file.name)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
    return path


def write_wav(file: IO[bytes], samples: NDArray[np.float32], rate: int) -> None:
    """Writes samples x channels with 16 bits, a second at a time."""
    with wave.open(file, "wb") as wav:
        wav.setparams((samples.shape[1], 2, rate, len(samples), "NONE", ""))
        for start in range(0, len(samples), rate):
            levels = (samples[start : start + rate].clip(-1, 1) * 32767).round()
            wav.writeframesraw(levels.astype("<i2").tobytes())
