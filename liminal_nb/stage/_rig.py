"""What a frame must know before its libraries load: a `Rig` of `widgets/src/protocol.ts`."""

from typing import Any

from liminal_nb import domains
from liminal_nb.core import Source

from ._browser import browser_for

SAMPLE_RATE = 48000
_SOUND_SECONDS = 8.0


def seconds_of(source: Source, job: dict[str, Any]) -> float:
    """How long a piece runs, unless it turns out to have a length of its own."""
    usual = _SOUND_SECONDS if job["program"]["sounds"] else domains.registry[source.domain].seconds
    return source.canvas.duration or usual


def rig_for(job: dict[str, Any], seconds: float) -> dict[str, Any]:
    program = job["program"]
    record = seconds if program["sounds"] else 0
    return {"bundles": program["bundles"], "network": job["network"], "record": record}


def prepare(source: Source) -> None:
    """Has a frame loaded in the background, for a piece like this one."""
    job = domains.job_for(source)
    browser_for(job["network"]).prepare(rig_for(job, seconds_of(source, job)))
