"""What the browser is told of a piece. `widgets/src/viewer/state.ts` describes it."""

import shlex
from dataclasses import asdict, replace
from typing import Any

from liminal_nb import domains, stage, studio
from liminal_nb.store import fingerprint
from liminal_nb.studio import Piece, Summary

_WAITS_FOR_A_CLICK = ("endless-loop", "hang", "crash", "flashing")


def piece_state(piece: Piece) -> dict[str, Any]:
    source, domain = (
        piece.version.source,
        domains.registry[piece.domain],
    )  # Its rows travel as messages.
    job, parameters = domains.job_for(source, live=True, tunable=True), piece.params.details
    code = source.code
    for each in sorted(
        (each for each in parameters if each.name in job["dials"]), key=lambda each: -each.span[0]
    ):
        code = code[: each.span[0]] + code[each.span[1] :]
    return {
        "id": piece.id,
        "shape": fingerprint(source=replace(source, code=code)),
        "job": job,
        "code": source.code,
        "language": domain.languages[0] if domain.takes_colour else "text",
        "magic": _magic_line(piece),
        "parameters": [
            {key: getattr(each, key) for key in ("name", "value", "low", "high", "whole")}
            for each in parameters
        ],
        "formats": stage.formats_for(source),
        "seeded": studio.has_a_seed(piece),
    }


def about(piece: Piece, summary: Summary, job: dict[str, Any]) -> dict[str, Any]:
    critique = summary.check and summary.check.critique
    findings = critique.findings if critique else ()
    held = any(finding.rule in _WAITS_FOR_A_CLICK for finding in findings)
    waits = held or job["data"] or job["program"]["sounds"] or (job["ears"] or {}).get("address")
    still = summary.check and summary.check.still
    return {
        "title": piece.title,
        "provenance": summary.provenance,
        "notes": summary.notes,
        "hint": summary.hint and [summary.hint, f"%liminal {summary.hint_command}"],
        "works": critique and critique.works,
        "score": critique and critique.score,
        "findings": [asdict(finding) for finding in findings],
        "description": critique.description if critique else "",
        "held": held,
        "poster": (still.address if still else "") if waits else None,
        "set": piece.name if job["program"]["swaps"] else None,
        "edited": piece.version != piece.first_version,
    }


def cell_for(piece: Piece) -> str:
    """A cell's text that gives this piece."""
    if piece.canvas.audio and piece.canvas.audio.recording:  # Only the store has that.
        return f'import liminal_nb as lm\n\nlm.gallery()["{piece.id}"]'
    return f"{_magic_line(piece)}\n{piece.code}"


def _magic_line(piece: Piece) -> str:
    canvas, usual = piece.canvas, domains.registry[piece.domain].canvas
    words = ["%%liminal", piece.domain, "--code"]
    sized = (canvas.width, canvas.height) != (usual.width, usual.height)
    options = {
        "seed": piece.seed,
        "size": sized and f"{canvas.width}x{canvas.height}",
        "fps": canvas.fps != usual.fps and canvas.fps,
        "duration": canvas.duration,
        "assets": canvas.assets,
        "audio": canvas.audio and not canvas.audio.recording and "microphone",
        "with": ",".join(each.name for each in canvas.data or ()),
    }
    words += [
        word
        for name, value in options.items()
        if value
        for word in (f"--{name}", shlex.quote(str(value)))
    ]
    return " ".join([*words, *["--network"] * canvas.network])
