"""The two domains whose code is the text itself."""

import re
import textwrap
import unicodedata

from liminal_nb.core import InputError

from ._domain import Domain, Files, Program

_LONGEST = 200_000
_PROSE_COLUMNS = 46
_SYMBOL = r"[^\w\s,.;:!?'\"()\u2010-\u2027-]"


class _Text(Domain):
    extensions = (".txt",)
    languages = ("text", "txt", "")
    rank = -1
    moves = takes_colour = False

    def is_code(self, text: str) -> bool:
        return False  # Any brief is also a valid piece.

    def is_answer(self, text: str, *, fenced: bool) -> bool:
        return bool(text.strip() if fenced else self.marks.search(text))

    def _program(self, pages: list[list[str]], **look: object) -> Program:
        if sum(len(line) + 1 for page in pages for line in page) > _LONGEST:
            raise InputError(f"{self.title} can set {_LONGEST:,} characters at most. Use fewer.")
        if look["grid"]:
            pages = [[_in_columns(line) for line in page] for page in pages]
        return Program(("mono-font", "driver-text"), settings={"pages": pages, **look})


def _in_columns(line: str) -> str:
    """One character to a column: accents join their letters, and wide ones take two."""
    letters = unicodedata.normalize("NFC", line)
    return "".join(each + " " * (unicodedata.east_asian_width(each) in "WF") for each in letters)


def _lines(text: str) -> list[str]:
    text = re.sub(r"\x1b\[[\d;]*m|\0", "", text)  # a terminal's colour codes
    return [line.rstrip() for line in text.expandtabs().strip("\n").rstrip().split("\n")]


class Ascii(_Text):
    name = "ascii"
    title = "ASCII art"
    marks = re.compile(rf"\A(?s:.*?(?:{_SYMBOL}{{2}}|[_=-]{{3}}|[/\\|]\s)){{3}}+")
    called = re.compile(r"\b(?:ascii|text art)\b")
    opening = re.compile(rf"^.*(?:{_SYMBOL}|__)", re.MULTILINE)
    guidance = "Draw the picture itself in monospaced characters, about 60 wide and 30 high. Write no code."

    def program(self, code: str, files: Files) -> Program:
        pages = [_lines(page) for page in code.split("\f") if page.strip()]
        return self._program(pages, grid=True, ground="#0f1218", ink="#e6e1d3", leading=1.16)


class TextGen(_Text):
    name = "textgen"
    title = "TextGen"
    marks = re.compile(r"\S")
    rank = -2
    called = re.compile(r"\btextgen\b")
    cues = re.compile(r"\b(?:poem|poetry|haiku|sonnet)\b")
    opening = re.compile(r"^(?!.*:\s*$).*\S", re.MULTILINE)
    guidance = (
        "Write the text itself, and no code. In a concrete poem, spaces place the words on a "
        "monospaced page about 50 wide."
    )

    def is_answer(self, text: str, *, fenced: bool) -> bool:
        # With no fence, a line or two is more likely an apology than a poem.
        return len(text.strip().splitlines()) >= (1 if fenced else 3)

    def program(self, code: str, files: Files) -> Program:
        lines = _lines(code)
        shaped = any(re.search(r"^ | {3}", line) for line in lines)
        if not shaped:
            lines = [part for line in lines for part in textwrap.wrap(line, _PROSE_COLUMNS) or [""]]
        return self._program(
            [lines], grid=shaped, ground="#f7f2e7", ink="#24201c", leading=1.25 if shaped else 1.5
        )
