"""Runs other programs: with no shell, without the user's keys, and not for ever."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile

from liminal_nb.core import InputError

_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL|AUTH", re.IGNORECASE)
_LONGEST_OUTPUT = 8000


def run_program(command: Sequence[str], folder: Path, seconds: float) -> tuple[bool, str]:
    """Whether it succeeded, and the start of what it printed."""
    if not (program := shutil.which(command[0])):
        raise InputError(f"{command[0]} is not installed. Install it first.")
    environment = {name: value for name, value in os.environ.items() if not _SECRET.search(name)}
    # A file and not a pipe, which a child that it leaves behind would hold open.
    with TemporaryFile() as output:
        try:
            status = subprocess.run(
                [program, *command[1:]], cwd=folder, env=environment, timeout=seconds,
                stdin=subprocess.DEVNULL, stdout=output, stderr=output,
            ).returncode  # fmt: skip
        except subprocess.TimeoutExpired:
            return False, f"It was stopped after {seconds:g} seconds."
        output.seek(0)
        return status == 0, output.read(_LONGEST_OUTPUT).decode(errors="replace").strip()


def git_status_of(folder: Path) -> str:
    if not shutil.which("git"):
        return "Git is not installed."
    # A folder's own git settings can name programs for status to run.
    _, filters = run_program(
        ["git", "config", "--name-only", "--get-regexp", r"^filter\."], folder, 10
    )
    if "=" in filters or len(filters) >= _LONGEST_OUTPUT - 1:
        return "Its git settings are too unusual to be read safely."
    off = [
        word for name in ("core.fsmonitor", *filters.splitlines()) for word in ("-c", f"{name}=")
    ]
    status = ["--no-optional-locks", "status", "--short", "--branch", "--ignore-submodules", "."]
    worked, said = run_program(["git", *off, *status], folder, 10)
    return said if worked else "It is not in a git repository."
