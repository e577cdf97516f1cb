import re

from . import _javascript
from ._domain import Domain, Program
from ._loop_guard import guard_loops
from ._page import read_page
from ._parameters import Parameter

_SECOND_EDITION = re.compile(
    r"\basync\s+function\s+setup\b|\bsetup\s*=\s*async\b|\bspline(?:Vertex|Point|Tangent)?\s*\("
)


class P5(Domain):
    name = "p5"
    title = "p5.js"
    extensions = (".js", ".html")
    languages = ("javascript", "js", "p5", "p5js", "p5.js")
    marks = re.compile(
        r"""\b(?:setup|draw|preload)\s*\(\s*\)\s*\{
          | \bfunction\s+(?:setup|draw)\s*\(
          | \b(?:setup|draw)\s*=\s*(?:async\s*)?(?:function\b|(?:\(\s*\)|\w+)\s*=>)
          | ^[ \t]*createCanvas\s*\( | \bnew\s+p5\s*\(""",
        re.MULTILINE | re.VERBOSE,
    )
    cues = re.compile(r"\bp5(?:\.?js)?\b", re.IGNORECASE)
    opening = _javascript.OPENING
    guidance = (
        "Use p5.js 1.11 in global mode, with setup() and draw(). Write only JavaScript, no HTML. "
        "Write a parameter as `const speed = 1.0; // 0.1..3`."
    )

    def is_code(self, text: str) -> bool:
        return super().is_code(text) or bool(_javascript.STATEMENT.search(text))

    def parameters(self, code: str) -> list[Parameter]:
        return _javascript.page_parameters(code)

    def program(self, code: str) -> Program:
        page = read_page(code)
        return Program(
            bundles=("p5-2" if _SECOND_EDITION.search(code) else "p5-1", "driver-p5"),
            markup=page.markup,
            scripts=tuple(guard_loops(script.in_place) for script in page.scripts),
            pixel_bound=bool(re.search(r"\bpixels\b\s*[\[.]", code)),
        )
