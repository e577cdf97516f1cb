"""The sketches in a workspace: which files make up each, and how it fares when it runs."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from posixpath import join, normpath

from liminal_nb import domains, guardrails
from liminal_nb.core import Critique, InputError, Source, emit, limits
from liminal_nb.core.folders import is_borrowed
from liminal_nb.guardrails import Review
from liminal_nb.store import fingerprint

from ._workspace import Workspace, is_text

_SCRIPTS = (".js", ".mjs", ".ts", ".tsx", ".jsx", ".html", ".htm")


def is_script(name: str) -> bool:
    return name.lower().endswith(_SCRIPTS)


class Sketches:
    def __init__(
        self, workspace: Workspace, given: str, domain: str | None, *, network: bool
    ) -> None:
        self.workspace, self.given, self._network = workspace, workspace.name_of(given), network
        self.main = self.entry_of(self.given)
        """The file that is run: the given one, or the page that loads it."""
        self._domains = {self.main: domains.registry[domain]} if domain else {}
        self._reviews: dict[str, Review] = {}

    def entry_of(self, path: str) -> str:
        name = self.workspace.name_of(path)
        self.workspace.read(name)
        return next(iter(self.pages_loading(name)), name)

    def pages_loading(self, name: str) -> list[str]:
        # One at the top counts even if git ignores it.
        pages, names = (
            [],
            {
                *self.workspace.listing(),
                *(each.name for each in self.workspace.root.glob("*.html")),
            },
        )
        for page in sorted(each for each in names if each.endswith((".html", ".htm"))):
            with suppress(InputError):
                pages += [page] * (name in self._scripts_of(page))
        return sorted(pages, key=lambda page: page != "index.html")

    def domain_of(self, entry: str) -> domains.Domain:
        """As it was first found, so that a repair cannot turn it into something else."""
        if entry not in self._domains:
            code = limits.text(entry, self.code_of(entry), limits.CODE_CHARACTERS)
            self._domains[entry] = domains.domain_of_code(code, PurePosixPath(entry).suffix)
        return self._domains[entry]

    def all(self) -> list[str]:
        entries = []
        for name in filter(is_text, self.workspace.listing()):
            with suppress(InputError):  # It is a helper, or a note.
                if self.domain_of(entry := self.entry_of(name)).rank >= 0:
                    entries.append(entry)
        return list(dict.fromkeys([self.main, *entries]))

    def parts_of(self, entry: str) -> list[str]:
        """The entry, and the user's own scripts, styles and shaders that it loads."""
        workspace, parts, unread = self.workspace, [entry], [entry]
        loaded, seen = self._scripts_of(entry), {entry}
        while unread:
            for name in sorted(self._mentioned(unread.pop(), PurePosixPath(entry).parent) - seen):
                seen.add(name)
                with suppress(InputError):  # The sketch then reports it as missing.
                    workspace.bring(name)
                    is_part = name in loaded or name.endswith((".css", ".frag", ".vert", ".glsl"))
                    if is_part and not is_borrowed(name) and workspace.read(name):
                        parts.append(name)
                        unread.append(name)
        return parts

    def _mentioned(self, name: str, folder: PurePosixPath) -> set[str]:
        code, places = (
            self.workspace.read(name),
            (self.workspace.root / folder, self.workspace.copy / folder),
        )
        return {
            (folder / each).as_posix()
            for place in places
            if place.is_dir()
            for each in domains.mentioned_files(code, str(place))
        }

    def _scripts_of(self, page: str) -> list[str]:
        folder = str(PurePosixPath(page).parent)
        return [
            normpath(join(folder, each))
            for each in domains.scripts_loaded_by(self.workspace.read(page))
        ]

    def code_of(self, entry: str) -> str:
        return "\n".join(map(self.workspace.read, self.parts_of(entry)))

    def source_of(self, entry: str, folder: Path) -> Source:
        domain = self.domain_of(entry)
        canvas = replace(domain.canvas, assets=str((folder / entry).parent), network=self._network)
        return Source((folder / entry).read_text("utf-8-sig"), domain.name, 0, canvas)

    def review(self, entry: str, *, thorough: bool = False) -> Review:
        """It is run only when a file has changed."""
        self.parts_of(entry)
        key = fingerprint(entry=entry, thorough=thorough, changes=repr(self.workspace.changes()))
        if key not in self._reviews:
            emit("render", f"Running {entry}")
            review = guardrails.review(
                self.source_of(entry, self.workspace.copy), thorough=thorough
            )
            self._reviews = {**dict(list(self._reviews.items())[-3:]), key: review}
        return self._reviews[key]

    def newly_broken(self) -> dict[str, Critique]:
        """The other sketches that worked before these changes, and now do not."""
        broken = {}
        for name in self.workspace.changes():
            alone = [name] * (name not in self.parts_of(self.main) and name in self.all())
            for entry in {*(self.pages_loading(name) or alone)} - {self.main}:
                now, root = self.review(entry).critique, self.workspace.root
                if (
                    not now.works
                    and (root / entry).is_file()
                    and guardrails.review(self.source_of(entry, root)).critique.works
                ):
                    broken[entry] = now
        return broken

    def report(self, entry: str, critique: Critique) -> str:
        """What a model is told of a run. The browser gives a line, but not its file."""
        if critique.works:
            return f"{entry} runs, and works. {critique.description}"
        parts = self.parts_of(entry)
        lines = [f"{entry} does not work:"]
        for finding in (each for each in critique.findings if each.severity != "advice"):
            lines.append(f"- {finding}")
            for part in parts if finding.line else ():
                if quoted := self.workspace.read(part).split("\n")[finding.line - 1 : finding.line]:  # type: ignore[operator]
                    lines.append(f"  That line of {part} is: {quoted[0].strip()[:200]}")
        for part in filter(is_script, parts[1:]):
            lines += [
                f"- {part}:{line}: {what}"
                for line, what in domains.syntax_errors(self.workspace.read(part))[:3]
            ]
        return "\n".join(lines)
