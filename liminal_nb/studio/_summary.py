from __future__ import annotations

from dataclasses import dataclass

from liminal_nb import domains
from liminal_nb.core import BrowserError, InputError, Run
from liminal_nb.store import Check

from ._piece import Piece


@dataclass(frozen=True)
class Summary:
    """What a notebook or a terminal says about a piece."""

    provenance: str
    notes: list[str]
    check: Check | None
    """None where there is no browser to run it in."""
    hint: str = ""
    hint_command: str = "model ollama:qwen2.5-coder"

    @classmethod
    def of(cls, piece: Piece) -> Summary:
        run = piece.run
        notes = [run.best.note] if run and run.best and run.best.note else []
        if run and run.outcome in ("interrupted", "cut-short"):
            notes.append(f"{run.problem} This is the best attempt before that.")
        if run and run.outcome in ("best", "passed") and run.problem:
            notes.append(f"{run.problem} This is the best so far. Add --fresh to start again.")
        elif run and run.outcome == "best" and len(run.attempts) > 1:
            notes.append("No attempt passed the quality gate. This is the best of them.")
        notes += [str(each) for each in (run.findings if run else ()) if each.severity == "warning"]
        try:
            check = piece.check()
        except (BrowserError, InputError) as error:
            check = None
            notes.append(f"This piece has not been run or checked. {error}")
        hint = "No model was used. To have one write for you:" if run and not run.model else ""
        return cls(_provenance(piece, run), notes, check, hint)


def _provenance(piece: Piece, run: Run | None) -> str:
    domain = domains.registry[piece.domain]
    parts = [domain.title]
    if run is None and domain.guidance:
        parts.append("read as code, run as written")
    elif run:
        parts.append("read as a brief")
        best, attempts = run.best, len(run.attempts)
        if best and best.persona:
            parts.append(f"{best.persona}'s, in a {run.strategy} swarm")
        if best and run.model:
            author = best.stand_in or best.model or run.model
            parts += [f"written by {author} in {attempts} attempt{'s' * (attempts > 1)}", run.cost]
    if piece.version.origin == "edited":
        parts.append("edited by you")
    elif piece.version.origin == "varied":
        parts.append("a variation")
    parts.append(f"seed {piece.seed}")
    if piece.replayed:
        parts.append("replayed")
    return " · ".join(parts)
