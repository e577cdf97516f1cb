import base64
from dataclasses import asdict
from typing import Any

from liminal_nb import audio
from liminal_nb.core import InputError, Soundtrack, Source

from ._assets import MEDIA_TYPES, mentioned_files
from ._dials import can_be_freed, dials_of, freed, with_reads_noted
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


def job_for(source: Source, *, live: bool = False, tunable: bool = False) -> dict[str, Any]:
    """What the stage needs to run a piece: a `Job` of `widgets/src/protocol.ts`.

    Only a `live` one can wait for its data. A `tunable` one has its parameters set free.
    """
    files = mentioned_files(source.code, source.canvas.assets)
    addresses = {
        name: f"data:{MEDIA_TYPES[path.suffix.lower()]};base64,{base64.b64encode(path.read_bytes()).decode()}"
        for name, path in files.items()
    }
    job = {**job_without_files(source, files), "files": addresses, "data": _data(source, live=live)}
    if source.canvas.audio:
        job["ears"] |= _hearing(source.canvas.audio, live=live)
    if tunable:
        program, _, dials = _ready(source, files, tunable=True)
        # Rewritten code must not pass for another library's.
        if dials != job["dials"] and program.bundles == job["program"]["bundles"]:
            plain = {name: job[name] for name in ("program", "dials")}
            job |= {"program": asdict(program), "dials": dials, "plain": plain}
    return job


def job_without_files(source: Source, files: Files) -> dict[str, Any]:
    (program, rules, dials), canvas = _ready(source, files), source.canvas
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
        "dials": dials,
        "data": {},
    }


def _ready(
    source: Source, files: Files, *, tunable: bool = False
) -> tuple[Program, list[dict[str, Any]], dict[str, Any]]:
    """Its program, the rules by which it follows sound, and its dials."""
    from ._registry import registry  # A composition is in it, and makes jobs of its own.

    domain, code = registry[source.domain], source.code
    free, rules = following(source, domain)
    tuned = []
    if tunable and domain.tunable:
        tuned = [
            each
            for each in domain.parameters(code)
            if each not in free and can_be_freed(code, each)
        ]
    code = freed(code, [*free, *tuned])
    if names := [each.name for each in tuned if each.language == "js"]:
        code = with_reads_noted(code, names)
    program = domain.program(code, files)
    if source.canvas.audio and not program.shows:
        raise InputError(
            f"audio moves a picture, and this {domain.title} piece has none. "
            "Give the audio to a visual piece, or mix sounds with lm.compose."
        )
    return program, rules, dials_of([*free, *tuned])


def _data(source: Source, *, live: bool) -> dict[str, Any]:
    data: dict[str, Any] = {each.name: None for each in source.canvas.data or ()}
    for name, packet in source.packets.items():
        data[name] = {
            **packet.header,
            "buffers": [base64.b64encode(each).decode() for each in packet.buffers],
        }
    if not live and (missing := next((name for name in data if not data[name]), None)):
        raise InputError(
            f"This piece reads data.{missing}, which is never stored. Run the cell that made it, "
            f"or bind it again: piece.data[{missing!r}] = ..."
        )
    return data


def _hearing(soundtrack: Soundtrack, *, live: bool) -> dict[str, Any]:
    if soundtrack.recording is None:
        return {"hears": "microphone"} if live else {"hears": audio.rehearsal()}
    recording = audio.Recording(soundtrack.recording)
    # A capture gets its samples in Python, from the original.
    return {"hears": recording.tracks, "address": recording.address if live else None}
