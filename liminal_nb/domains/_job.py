import base64
from dataclasses import asdict
from typing import Any

from liminal_nb import audio
from liminal_nb.core import InputError, Soundtrack, Source

from ._assets import MEDIA_TYPES, mentioned_files
from ._domain import Files, Program
from ._listening import following

OPEN_LOOP_SECONDS = 3
"""How long a loop with no visible end may hold the page."""
COUNTED_LOOP_SECONDS = 15
"""How long any loop may."""

_EPOCH_MS = 1_735_726_110_000  # 10:08:30 UTC on 1 January 2025, a time that suits clock faces


def program_of(source: Source) -> Program:
    """Raises InputError for a piece that cannot even be handed to the stage."""
    return _ready(source, mentioned_files(source.code, source.canvas.assets))[0]


def job_for(source: Source, *, live: bool = False) -> dict[str, Any]:
    """What the stage needs to run a piece: a `Job` of `widgets/src/protocol.ts`."""
    files = mentioned_files(source.code, source.canvas.assets)
    addresses = {
        name: f"data:{MEDIA_TYPES[path.suffix.lower()]};base64,{base64.b64encode(path.read_bytes()).decode()}"
        for name, path in files.items()
    }
    job = {**job_without_files(source, files), "files": addresses}
    if source.canvas.audio:
        job["ears"] |= _hearing(source.canvas.audio, live=live)
    return job


def job_without_files(source: Source, files: Files) -> dict[str, Any]:
    (program, rules), canvas = _ready(source, files), source.canvas
    width, height = program.viewport or (canvas.width, canvas.height)
    own = program.sounds and not canvas.audio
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
        "ears": {"rules": rules, "hears": "itself" if own else "host"} if rules else None,
    }


def _ready(source: Source, files: Files) -> tuple[Program, list[dict[str, Any]]]:
    from ._registry import registry  # A composition is in it, and makes jobs of its own.

    domain = registry[source.domain]
    code, rules = following(source, domain)
    program = domain.program(code, files)
    if source.canvas.audio and not program.shows:
        raise InputError(
            f"audio moves a picture, and this {domain.title} piece has none. "
            "Give the audio to a visual piece, or mix sounds with lm.compose."
        )
    return program, rules


def _hearing(soundtrack: Soundtrack, *, live: bool) -> dict[str, Any]:
    if soundtrack.recording is None:
        return {"hears": "microphone"} if live else {"hears": audio.rehearsal()}
    recording = audio.Recording(soundtrack.recording)
    # A capture gets its samples in Python, from the original.
    return {"hears": recording.tracks, "address": recording.address if live else None}
