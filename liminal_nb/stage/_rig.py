"""What a frame must know before its libraries load: a `Rig` of `widgets/src/protocol.ts`."""

from typing import Any

from liminal_nb import audio, domains
from liminal_nb.core import Source

from ._browser import browser_for

SAMPLE_RATE = 48000
_SOUND_SECONDS = 8.0


def recording_of(source: Source) -> "audio.Recording | None":
    name = source.canvas.audio and source.canvas.audio.recording
    return audio.Recording(name) if name else None


def is_heard(source: Source) -> bool:
    return domains.program_of(source).sounds or recording_of(source) is not None


def seconds_of(source: Source, *, sounds: bool) -> float:
    """How long a piece runs, unless it turns out to have a length of its own."""
    usual = _SOUND_SECONDS if sounds else domains.registry[source.domain].seconds
    if recording := recording_of(source):
        usual = min(recording.seconds, _SOUND_SECONDS)
    return source.canvas.duration or usual


def rig_for(source: Source, program: domains.Program, overrun: float = 0) -> dict[str, Any]:
    record = seconds_of(source, sounds=True) + overrun if program.sounds else 0
    return {"bundles": program.bundles, "network": source.canvas.network, "record": record}


def prepare(source: Source) -> None:
    """Has a frame loaded in the background, for a piece like this one."""
    browser_for(source.canvas.network).prepare(rig_for(source, domains.program_of(source)))
