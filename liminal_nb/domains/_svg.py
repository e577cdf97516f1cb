import re
from html import unescape

from ._domain import Domain, Files, Program
from ._javascript import page_parameters
from ._loop_guard import guard_loops
from ._page import is_markup, read_page
from ._parameters import Parameter, css_parameters

_NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
}
_ROOT = re.compile(r"<!--.*?-->|<svg\b(?P<attributes>[^>]*)", re.DOTALL)


class Svg(Domain):
    name = "svg"
    title = "SVG"
    extensions = (".svg",)
    languages = ("svg", "xml")
    marks = re.compile(
        r"\A\s*(?:<\?xml[^>]*>\s*|<!--(?s:.*?)-->\s*|<!DOCTYPE[^<]*+(?:<!E[^<]*+)*)*+<svg\b"
    )
    rank = 6
    called = re.compile(r"\bsvg\b")
    cues = re.compile(r"\b(?:vector art|plotter|logo|icon)\b")
    opening = re.compile(r"<svg\s")
    guidance = (
        "Write one <svg> element with xmlns and a viewBox, and no script. Cover the whole viewBox."
    )
    moves = False

    def is_code(self, text: str) -> bool:
        return is_markup(text)

    def trim(self, code: str) -> str:
        opening = self.opening.search(code)
        drawing, closing, _ = code[opening.start() if opening else 0 :].rpartition("</svg>")
        return drawing + closing if closing else code

    def as_file(self, code: str) -> str:
        return _with_namespaces(code.lstrip())

    def parameters(self, code: str) -> list[Parameter]:
        return page_parameters(code) if "<script" in code else css_parameters(code)

    def program(self, code: str, files: Files) -> Program:
        scripts = read_page(code).scripts if "<script" in code else []
        # XML allows nothing before its declaration, but a cell often starts with a blank line.
        markup = re.sub(r"<\?xml\s[^>\n]*>", "", _with_namespaces(code), count=1)
        return Program(
            bundles=("driver-svg",),
            scripts=tuple({"code": guard_loops(_from_xml(script.in_place))} for script in scripts),
            settings={"svg": markup},
        )


def _with_namespaces(code: str) -> str:
    """Inside HTML an SVG needs none, so people and models leave them out."""
    root = next((found for found in _ROOT.finditer(code) if found["attributes"] is not None), None)
    if not root:
        return code
    missing = "".join(
        f' {name}="{address}"'
        for name, address in _NAMESPACES.items()
        if not re.search(rf"{name}\s*=", root["attributes"])
        and (name == "xmlns" or "xlink:" in code)
    )
    position = root.start("attributes")
    return code[:position] + missing + code[position:]


def _from_xml(script: str) -> str:
    if "<![CDATA[" not in script:
        return unescape(script)
    return "".join(script.replace("<![CDATA[", "", 1).rsplit("]]>", 1))
