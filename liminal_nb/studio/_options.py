import os
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from liminal_nb import settings
from liminal_nb.core import Canvas, CanvasOptions, InputError, in_kernel, limits

from ._soundtracks import soundtrack_for


def with_options(canvas: Canvas, **options: Unpack[CanvasOptions]) -> Canvas:
    """`canvas.changed`, with the assets folder found and written so that it is found again.

    Sound for it to follow goes into the store.
    """
    limits.keywords(options, CanvasOptions)
    if (folder := options.get("assets")) is not None:
        path, start = Path(folder).expanduser().resolve(), settings.start_folder().resolve()
        if not path.is_dir():
            raise InputError(f"assets must be a folder, and {path} is not one. Check the path.")
        # Relative to the notebook where it can be, so that the two can be moved together.
        portable = in_kernel() and path.drive == start.drive
        options["assets"] = Path(os.path.relpath(path, start) if portable else path).as_posix()
    plain: dict[str, Any] = dict(options)
    soundtrack = soundtrack_for(plain.pop("audio", None), plain.pop("mapping", None), canvas.audio)
    return replace(canvas.changed(**plain), audio=soundtrack)
