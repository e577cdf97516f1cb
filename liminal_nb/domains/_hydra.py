import re

from ._domain import Files, Program
from ._web import WebDomain, page_program


class Hydra(WebDomain):
    name = "hydra"
    title = "Hydra"
    marks = re.compile(
        r"\.out\(\s*(?:o[0-3])?\s*\)|^[ \t]*(?:osc|voronoi|shape|gradient|solid|src)\(.*\)\s*\.\w",
        re.MULTILINE,
    )
    scales = True
    rank = 2
    called = re.compile(r"\bhydra\b")
    cues = re.compile(r"\bvideo synth\b")
    guidance = (
        "Write for the Hydra editor: chains that start with osc, noise, voronoi, shape, gradient, "
        "solid or src, and end in .out(). Keep it from washing out to white. "
        "Write a parameter as `const scale = 1.0; // 0.1..3`."
    )

    def program(self, code: str, files: Files) -> Program:
        settings = hydra_settings(code)
        return page_program(code, files, "hydra", "driver-hydra", own_scope=True, settings=settings)


def hydra_settings(code: str) -> dict[str, object]:
    """What tells the driver which frames it may leave undrawn."""
    return {
        "usesPrev": bool(re.search(r"\bprev\s*\(|prevBuffer", code)),
        "lag": len(set(re.findall(r"\bo[1-3]\b", code))),
    }
