"""Takes an HTML or SVG page apart into its markup and its scripts."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import accumulate
from posixpath import normpath
from urllib.parse import unquote

_JAVASCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript", "text/ecmascript")


@dataclass(frozen=True)
class Script:
    code: str
    line: int = 1
    """Of the page, where the code starts."""
    start: int = 0
    address: str | None = None
    """Where it is fetched from, if its code is not in the page."""
    module: bool = False

    @property
    def file(self) -> str:
        """The path that its address stands for."""
        return normpath(unquote(re.split("[?#]", self.address or "")[0])).lstrip("/")

    @property
    def in_place(self) -> str:
        """The code on the same lines as in its page."""
        return "\n" * (self.line - 1) + self.code


@dataclass
class Page:
    markup: str = ""
    scripts: list[Script] = field(default_factory=list)


def is_markup(text: str) -> bool:
    return bool(re.match(r"\s*<[!?a-zA-Z]", text))


def read_page(code: str) -> Page:
    """The parts of a page. Bare JavaScript is a page with one script and no markup."""
    if not is_markup(code):
        return Page(scripts=[Script(code)])
    reader = _Reader(code)
    reader.feed(code)
    reader.close()
    reader.page.scripts.sort(key=lambda script: script.module)  # Modules wait for the rest.
    return reader.page


class _Reader(HTMLParser):
    def __init__(self, code: str) -> None:
        super().__init__()
        # Scripts that are put into a page as markup do not run, so they can stay in it.
        self.page = Page(markup=code)
        self._line_starts = [0, *accumulate(len(line) + 1 for line in code.split("\n"))]
        self._in_script = self._module = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        runs = tag == "script" and (attributes.get("type") or "").lower() in _JAVASCRIPT_TYPES
        address, self._module = attributes.get("src"), attributes.get("type") == "module"
        if runs and address:
            self.page.scripts.append(Script("", address=address, module=self._module))
        self._in_script = runs and not address

    def handle_endtag(self, tag: str) -> None:
        self._in_script = False

    def handle_data(self, data: str) -> None:
        if self._in_script:
            line, column = self.getpos()
            start = self._line_starts[line - 1] + column
            self.page.scripts.append(Script(data, line, start, module=self._module))
