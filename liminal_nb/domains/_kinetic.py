import re

from ._domain import Files, Program
from ._page import is_markup
from ._web import WebDomain, page_program


class Kinetic(WebDomain):
    name = "kinetic"
    title = "Kinetic HTML"
    extensions = (".html", ".htm")
    languages = ("html",)
    marks = re.compile(r"\A\s*<(?!svg\b|\?xml|!DOCTYPE\s+svg)[!a-zA-Z]")
    rank = 0
    called = re.compile(r"\bkinetic\b")
    cues = re.compile(r"\b(?:css|typography)\b")
    opening = re.compile(r"^[ \t]*<[!a-zA-Z]", re.MULTILINE)
    guidance = (
        "Write HTML with a <style> of endlessly looping @keyframes, and no script. Fill the window, "
        "and size things in vmin. Write a parameter as `--speed: 1; /* 0.2..3 */`."
    )

    def is_code(self, text: str) -> bool:
        return is_markup(text)

    def program(self, code: str, files: Files) -> Program:
        return page_program(code, files, "driver-page")
