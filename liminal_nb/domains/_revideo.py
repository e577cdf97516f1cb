import re

from ._domain import Files, Program
from ._loop_guard import guard_loops
from ._web import WebDomain


class Revideo(WebDomain):
    name = "revideo"
    title = "Revideo"
    extensions = (".tsx", ".jsx", ".ts")
    languages = ("tsx", "typescript", "ts", "jsx")
    marks = re.compile(r"\bmakeScene2D\s*\(|[\"']@(?:revideo|motion-canvas)/")
    rank = 5
    tunable = False  # A scene reads its values once, as it plays through.
    called = re.compile(r"\b(?:revideo|motion canvas)\b")
    guidance = (
        "Write one TSX file for Revideo 0.11 that imports from '@revideo/2d' and '@revideo/core' and "
        "has `export default makeScene2D('name', function* (view) { ... })`. The scene is 1920 by "
        "1080 with the origin at its centre. Let it end after a few seconds."
    )

    def borrowed_names(self, code: str) -> dict[str, int]:
        return {}  # It imports every name that it uses.

    def program(self, code: str, files: Files) -> Program:
        settings = {"tsx": guard_loops(code, "tsx")}
        return Program(("revideo", "driver-revideo"), settings=settings, viewport=(1920, 1080))
