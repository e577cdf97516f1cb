import re

from ._domain import Files, Program
from ._web import WebDomain, page_program


class Three(WebDomain):
    name = "three"
    title = "three.js"
    marks = re.compile(r"\bnew\s+THREE\.\w|\bfrom\s*[\"'][^\"'\n]*\bthree\b")
    rank = 4
    called = re.compile(r"\bthree\.?js\b")
    cues = re.compile(r"\b3d\b")
    guidance = (
        "Use three.js r188 through the global THREE. Make a WebGLRenderer as large as the window, "
        "append its domElement to document.body, and animate with renderer.setAnimationLoop. Write "
        "only JavaScript. Write a parameter as `const speed = 1.0; // 0.1..3`."
    )

    def program(self, code: str, files: Files) -> Program:
        return page_program(code, files, "three", "driver-three")
