"""The agent's tools for files. A docstring here is what the model is told."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from liminal_nb import domains
from liminal_nb.core import InputError

from ._sketches import is_script
from ._workspace import Workspace, is_text

_LONGEST_READ = 40_000
_MOST_RESULTS = 60


def _listed(results: Iterable[str]) -> str:
    found = list(results)
    more = [f"… and {len(found) - _MOST_RESULTS} more"] * (len(found) > _MOST_RESULTS)
    return "\n".join([*found[:_MOST_RESULTS], *more]) or "Nothing was found."


class FileTools:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._backup: dict[str, bytes] = {}

    def read_file(self, path: str, first_line: int = 1) -> str:
        """Gives a file's text."""
        text = "\n".join(self._workspace.read(path).split("\n")[max(first_line, 1) - 1 :])
        if len(text) <= _LONGEST_READ:
            return text
        next_line = first_line + text[:_LONGEST_READ].count("\n")
        return f"{text[:_LONGEST_READ]}\n[It goes on. Read from line {next_line}, and change it only with edit_file.]"

    def write_file(self, path: str, content: str) -> str:
        """Replaces a file's whole text, or makes a new file."""
        return f"Wrote {self._workspace.write(path, content)}."

    def edit_file(self, path: str, old: str, new: str) -> str:
        """Replaces `old`, which must be in the file exactly once, with `new`."""
        text = self._workspace.read(path)
        if not old or text.count(old) != 1:
            raise InputError(
                f"That text is in {path} {text.count(old)} times. Quote what is there exactly once."
            )
        return f"Edited {self._workspace.write(path, text.replace(old, new))}."

    def list_files(self, folder: str = ".") -> str:
        """Lists the files in a folder, and below it."""
        name = self._workspace.name_of(folder)
        return _listed(
            each for each in self._workspace.listing() if name == "." or each.startswith(f"{name}/")
        )

    def search_text(self, text: str) -> str:
        """Finds the lines of any file that hold this text."""
        return self._lines(lambda line: text.lower() in line.lower())

    def search_code(self, query: str) -> str:
        """Searches JavaScript by syntax, with a tree-sitter query such as (call_expression function: (identifier) @it)."""
        return _listed(
            f"{name}:{line}: {found.splitlines()[0][:160]}"
            for name, code in self._texts()
            if is_script(name)
            for line, found in domains.nodes_in(code, query)
        )

    def find_definition(self, name: str) -> str:
        """Finds where a function, class or variable is declared."""
        kinds = r"function\*?|class|const|let|var|#define|void|float|int|bool|[ib]?vec\d|mat\d"
        word = re.escape(name)
        declared = re.compile(rf"(?:{kinds})\s+{word}(?![\w$])|^\s*{word}\s*\([^()]*\)\s*\{{")
        return self._lines(lambda line: bool(declared.search(line[:2000])))

    def create_backup(self) -> str:
        """Remembers the files as they are now, before a change that may go wrong."""
        self._backup = self._workspace.changes()
        return "Remembered."

    def restore_backup(self) -> str:
        """Takes the files back to the last backup or, with none, to how they began."""
        self._workspace.restore(self._backup)
        return "Restored."

    def _texts(self) -> Iterator[tuple[str, str]]:
        for name in filter(is_text, self._workspace.listing()):
            with suppress(InputError):
                yield name, self._workspace.read(name)

    def _lines(self, wanted: Callable[[str], bool]) -> str:
        return _listed(
            f"{name}:{number}: {line.strip()[:160]}"
            for name, text in self._texts()
            for number, line in enumerate(text.split("\n"), 1)
            if wanted(line)
        )
