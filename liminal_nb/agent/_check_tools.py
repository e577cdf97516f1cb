"""The agent's tools that check a sketch. A docstring here is what the model is told."""

from collections.abc import Callable

from liminal_nb import domains
from liminal_nb.core import Finding

from ._sketches import Sketches, is_script

_OF_NAMES = ("invented-name", "missing-file", "network", "unpinned")
_MOST_TESTED = 20


class CheckTools:
    def __init__(self, sketches: Sketches) -> None:
        self._sketches = sketches

    def validate_syntax(self, path: str) -> str:
        """Says whether a file parses, and where it does not."""
        if not is_script(path):
            return self._findings(path, lambda each: each.rule == "syntax-error")
        errors = domains.syntax_errors(self._sketches.workspace.read(path))
        return (
            "\n".join(f"line {line}: {what}" for line, what in errors[:10]) or "No fault was found."
        )

    def check_names(self, path: str) -> str:
        """Finds names that the libraries do not have, and imports or files that cannot be loaded."""
        return self._findings(path, lambda each: each.rule in _OF_NAMES)

    def lint(self, path: str) -> str:
        """Gives warnings and advice, none of which stops the sketch from working."""
        return self._findings(path, lambda each: each.severity != "error")

    def build(self, path: str = "") -> str:
        """Renders a sketch, and says whether it works. With no path, the one under repair."""
        entry = self._entry(path)
        return self._sketches.report(entry, self._sketches.review(entry).critique)

    def test(self, path: str = "") -> str:
        """Gives the critics' score and findings for one sketch or, with no path, for all of them."""
        entries = [self._entry(path)] if path else self._sketches.all()[:_MOST_TESTED]
        return "\n".join(f"{each}: {self._sketches.review(each).critique!r}" for each in entries)

    def _entry(self, path: str) -> str:
        return self._sketches.entry_of(path) if path else self._sketches.main

    def _findings(self, path: str, wanted: Callable[[Finding], bool]) -> str:
        findings = self._sketches.review(self._entry(path)).critique.findings
        return "\n".join(map(str, filter(wanted, findings))) or "No fault was found."
