"""The agent's tools that start another program. A docstring here is what the model is told."""

import json
import re
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from liminal_nb.core import Confirm, InputError

from ._programs import git_status_of, run_program
from ._workspace import Workspace

_PACKAGE = re.compile(r"(?P<name>(?:@[a-z\d][\w.-]*/)?[a-z\d][\w.-]*)(?:@\d[\w.-]*)?")
_INTERPRETERS = {".py": sys.executable, ".js": "node", ".mjs": "node"}
_LONGEST_SCRIPT = 6000
_SECONDS = 60


class OutsideTools:
    def __init__(self, workspace: Workspace, confirm: Confirm) -> None:
        self._workspace, self._confirm = workspace, confirm

    def git_status(self) -> str:
        """Gives the folder's git branch and changed files, as they were before this repair."""
        return git_status_of(self._workspace.root)

    def run_script(self, path: str) -> str:
        """Runs a Python or Node script in a copy of the folder. The user is asked first."""
        workspace = self._workspace
        name = workspace.name_of(path)
        if not (interpreter := _INTERPRETERS.get(Path(name).suffix)):
            raise InputError(f"Only {', '.join(_INTERPRETERS)} files can be run.")
        if len(script := workspace.read(name)) > _LONGEST_SCRIPT:
            raise InputError(f"{name} is too long for the user to check before it runs.")
        changed = f"The agent has changed {', '.join(workspace.changes())}. " * bool(
            workspace.changes()
        )
        self._ask(
            f"{script.strip()}\n\n{changed}Run {name}, above? It can do anything that you can."
        )
        for each in workspace.listing():
            with suppress(InputError):
                workspace.bring(each)
        worked, said = run_program([interpreter, f"./{name}"], workspace.copy, _SECONDS)
        for each in workspace.listing():
            if not (workspace.root / each).exists():
                workspace.originals.setdefault(each, None)
        return f"It {'ended well' if worked else 'failed'}.\n{said}"

    def install_package(self, name: str) -> str:
        """Puts an npm package's browser script into libraries/. The user is asked first."""
        if not (package := _PACKAGE.fullmatch(name)) or name.endswith((".tgz", ".tar", ".gz")):
            raise InputError("Name a package as name or name@1.2.3.")
        target = self._workspace.writable(
            f"libraries/{package['name'].rpartition('/')[2].removesuffix('.js')}.js"
        )
        self._ask(f"Download the npm package {name}, and put its script in {target}?")
        with TemporaryDirectory() as scratch:
            options = [
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "--no-update-notifier",
                "--prefix",
                ".",
            ]
            worked, said = run_program(["npm", "install", *options, name], Path(scratch), _SECONDS)
            if not worked:
                raise InputError(f"npm could not install {name}: {said[:300]}")
            folder = Path(scratch, "node_modules", package["name"]).resolve()
            about = json.loads((folder / "package.json").read_bytes())
            named = (about.get(key) for key in ("unpkg", "jsdelivr", "browser", "main"))
            script = (
                folder / next((each for each in named if isinstance(each, str)), "index.js")
            ).resolve()
            if not (script.is_relative_to(folder) and script.is_file()):
                raise InputError(f"{name} has no script for browsers.")
            self._workspace.write(target, script.read_text("utf-8-sig"))
        return f'Load it from the page with <script src="{target}"></script>.'

    def _ask(self, question: str) -> None:
        if self._confirm(question) is not True:
            raise InputError("The user did not allow that. Go on without it.")
