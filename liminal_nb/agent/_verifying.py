"""Says whether an attempt's files do what their task expects."""

import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from liminal_nb import critics, domains, guardrails, settings
from liminal_nb.core import InputError

from ._programs import run_program
from ._sketches import Sketches
from ._task import FILE_NAME, Task
from ._workspace import Workspace

# Neither runs a task's code outside the stage, so a task from a stranger is safe.
_ALLOWED = ("liminal check", "node --check")


def command_of(task: Task) -> list[str]:
    """An allowed start, and then only names of files."""
    if not (command := task.verify.command):
        return []
    own = (settings.get("ledger_commands").value or "").split(",")
    allowed = [*_ALLOWED, *filter(None, map(str.strip, own))]
    for start in map(str.split, allowed):
        if command[: len(start)] == start and all(map(FILE_NAME.fullmatch, command[len(start) :])):
            return (
                [sys.executable, "-P", "-m", "liminal_nb", *command[1:]]
                if start[0] == "liminal"
                else command
            )
    raise InputError(
        f"{task.id} is verified by {' '.join(command)!r}, which is not allowed. A command is one of "
        f"{', '.join(allowed)}, followed only by files. Add your own to LIMINAL_LEDGER_COMMANDS."
    )


def objection_to(task: Task, files: Mapping[str, str]) -> str:
    """Empty if they pass."""
    with TemporaryDirectory() as folder, TemporaryDirectory() as copy:
        task.lay_out(Path(folder), files)
        if not Path(folder, task.file).is_file():
            return f"{task.file} was not written."
        if command := command_of(task):
            passed, said = run_program(command, Path(folder), task.verify.seconds)
            return (
                ""
                if passed
                else said.replace(str(Path(folder).resolve()), ".") or "The command failed."
            )
        sketches = Sketches(
            Workspace(Path(folder), Path(copy)), task.file, task.domain, network=False
        )
        source = sketches.source_of(sketches.main, Path(folder))
        wanted = task.verify
        briefs = [wanted.looks] * bool(wanted.looks)
        review = guardrails.review(
            source, briefs, thorough=True, generated=task.role == "generator"
        )
    critique, refused = review.critique, ("off-brief", *wanted.without)
    objections = [
        str(each) for each in critique.findings if each.severity == "error" or each.rule in refused
    ]
    if critique.works:
        kept = critics.commitments(briefs, domains.registry[task.domain])
        objections += filter(None, (each.breach(review.evidence) for each in kept))
        objections += [f"It scores {critique.score:.2f}, under {wanted.least_score:g}."] * (
            critique.score < wanted.least_score
        )
    return next(iter(objections), "")
