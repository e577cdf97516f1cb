from dataclasses import asdict
from typing import Any

from liminal_nb import domains
from liminal_nb.core import Source

OPEN_LOOP_SECONDS = 3
"""How long a loop with no visible end may hold the page."""
COUNTED_LOOP_SECONDS = 15
"""How long any loop may."""

_EPOCH_MS = 1_735_726_110_000  # 10:08:30 UTC on 1 January 2025, a time that suits clock faces


def job_for(source: Source) -> dict[str, Any]:
    """What the stage needs to run a piece: a `Job` of `widgets/src/protocol.ts`."""
    return {
        "program": asdict(domains.registry[source.domain].program(source.code)),
        "seed": source.seed,
        "width": source.canvas.width,
        "height": source.canvas.height,
        "fps": source.canvas.fps,
        "patience": {"open": OPEN_LOOP_SECONDS, "counted": COUNTED_LOOP_SECONDS},
        "density": 1,
        "epoch": _EPOCH_MS,
    }
