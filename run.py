"""Sets up a checkout and runs it. It needs nothing but Python.

python run.py lab      open JupyterLab on the first notebook
python run.py test     run the tests (further arguments go to pytest)
python run.py lint     run the linters and the type checkers
python run.py setup    only install
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = "3.11"


def call(program: str, *arguments: str, folder: Path = ROOT) -> None:
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    command = [
        shutil.which(program, path=path) or sys.exit(f"Install {program} first."),
        *arguments,
    ]
    environment = {**os.environ, "PATH": path, "VIRTUAL_ENV": str(ENVIRONMENT)}
    with subprocess.Popen(command, cwd=folder, env=environment) as process:
        while process.returncode is None:
            try:
                process.wait()
            except KeyboardInterrupt:
                continue  # The program gets it too, and JupyterLab asks before it stops.
    if process.returncode:
        sys.exit(process.returncode)


def build_inputs() -> str:
    widgets = ROOT / "widgets"
    files = [ROOT / "pyproject.toml", *widgets.glob("*.*"), *widgets.glob("src/**/*.*")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()


def setup() -> None:
    stamp = ENVIRONMENT / "built-from"
    if not shutil.which("uv", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        call("python", "-m", "pip", "install", "--quiet", "uv")
    built = stamp.exists() and (ROOT / "liminal_nb" / "static").is_dir()
    if not built or stamp.read_text() != build_inputs():
        package = ["--editable", ".", "--reinstall-package", "liminal_nb"]
        call("uv", "pip", "install", "--compile-bytecode", *package, "--group", "dev")
        stamp.write_text(build_inputs())


def lint() -> None:
    call("ruff", "check")
    call("ruff", "format", "--check")
    call("mypy")
    call("lint-imports")
    call("npm", "run", "check", folder=ROOT / "widgets")


def main(command: str = "", *arguments: str) -> None:
    if command not in ("lab", "test", "lint", "setup"):
        sys.exit(__doc__)
    if sys.version_info[:2] < tuple(map(int, PYTHON.split("."))):
        sys.exit(f"Liminal needs Python {PYTHON} or later.")
    setup()
    if command == "lint":
        lint()
        return
    try:
        call("liminal", "setup")
    except SystemExit:
        if command != "lab":  # Pieces still show without a browser, marked as unchecked.
            raise
    if command == "test":
        call("pytest", "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder", *arguments)
    elif command == "lab":
        as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        first = min((ROOT / "notebooks").glob("*.ipynb"))
        call("jupyter", "lab", *as_root, *arguments, str(first))


if __name__ == "__main__":
    main(*sys.argv[1:])
