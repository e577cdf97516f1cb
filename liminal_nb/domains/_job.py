import base64
from dataclasses import asdict
from typing import Any

from liminal_nb.core import Source

from ._assets import MEDIA_TYPES, mentioned_files
from ._domain import Files

OPEN_LOOP_SECONDS = 3
"""How long a loop with no visible end may hold the page."""
COUNTED_LOOP_SECONDS = 15
"""How long any loop may."""

_EPOCH_MS = 1_735_726_110_000  # 10:08:30 UTC on 1 January 2025, a time that suits clock faces


def job_for(source: Source) -> dict[str, Any]:
    """What the stage needs to run a piece: a `Job` of `widgets/src/protocol.ts`."""
    files = mentioned_files(source.code, source.canvas.assets)
    addresses = {
        name: f"data:{MEDIA_TYPES[path.suffix.lower()]};base64,{base64.b64encode(path.read_bytes()).decode()}"
        for name, path in files.items()
    }
    return {**job_without_files(source, files), "files": addresses}


def job_without_files(source: Source, files: Files) -> dict[str, Any]:
    from ._registry import registry  # A composition is in it, and makes jobs of its own.

    program, canvas = registry[source.domain].program(source.code, files), source.canvas
    width, height = program.viewport or (canvas.width, canvas.height)
    return {
        "program": asdict(program),
        "seed": source.seed,
        "width": width,
        "height": height,
        "fps": canvas.fps,
        "network": canvas.network,
        "patience": {"open": OPEN_LOOP_SECONDS, "counted": COUNTED_LOOP_SECONDS},
        "density": 1,
        "epoch": _EPOCH_MS,
    }
