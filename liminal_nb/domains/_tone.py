import re

from liminal_nb.core import Canvas

from ._domain import Files, Program
from ._page import read_page
from ._web import WebDomain, page_program


class Tone(WebDomain):
    name = "tone"
    title = "Tone.js"
    marks = re.compile(r"\bTone\.(?!js\b)\w+[.(]|\bfrom\s*[\"']tone\b")
    rank = 2
    called = re.compile(r"\btone\.?js\b")
    guidance = (
        "Use Tone.js 15 through the global Tone. End every chain in .toDestination(), schedule on "
        "Tone.getTransport() and start it. Use synths, as there are no samples. Write only "
        "JavaScript. Write a parameter as `const tempo = 90; // 50..160`."
    )
    canvas = Canvas(512, 160)
    musical = True

    def program(self, code: str, files: Files) -> Program:
        own_page = bool(re.search(r"<(?:canvas|button|input|div)\b", read_page(code).markup))
        return page_program(
            code,
            files,
            "tone",
            "driver-tone",
            settings={"ownPage": own_page},
            viewport=(512, 360) if own_page else None,
            shows=False,
            sounds=True,
            notated=True,
        )
