"""What the domains that run a script, or a page with scripts, have in common."""

import re
from dataclasses import replace
from html import escape
from typing import Any

from . import _javascript
from ._domain import Domain, Files, Program
from ._loop_guard import guard_loops
from ._modules import as_script
from ._names import borrowed_names
from ._page import Script, read_page
from ._parameters import Parameter

_BUNDLED = re.compile(
    r"(?:^|/)(?:p5(?:\.sound|\.dom)?|three(?:\.module)?|tone|hydra-synth|gsap|hyperframes?[\w.]*"
    r"|(?:lil|dat)[-.]gui[\w.]*|es-module-shims|orbitcontrols)(?:@[^/]*)?(?:\.min)?(?:\.js)?/?(?:\?|$)"
    r"|/(?:three|gsap|@hyperframes/core)(?:@[^/]*)?/",
    re.IGNORECASE,
)
# Pieces of any domain may call on these.
_GUESTS = {
    "tone": re.compile(r"\bTone\.(?!js)\w|from\s*[\"']tone\b"),
    "gsap": re.compile(r"\bgsap\b[.\"']"),
}
_WEB_AUDIO = re.compile(r"\bAudioContext\b")
_LOOKUP = re.compile(
    r"""(?:getElementById|\.parent)\(\s*["'`]\#?(?P<id>[\w-]+)["'`]\s*\)
      | (?:querySelector|\bselect)\(\s*["'`](?P<tag>[a-z]*)(?:\#(?P<hash>[\w-]+)|\.(?P<class>[\w-]+))?["'`]\s*\)""",
    re.VERBOSE,
)
_STAND_INS = (
    ("canvas", r"canvas|webgl|^c$|^bg$", 'style="position:absolute;width:100vw;height:100vh"'),
    ("button", r"button|btn|play|start|stop|toggle", "hidden"),
    ("input", r"input|slider|range|volume", 'type="range" hidden'),
    ("div", r"", 'style="position:absolute;width:100vw;height:100vh"'),
)


class WebDomain(Domain):
    extensions: tuple[str, ...] = (".js", ".html", ".htm", ".mjs")
    languages: tuple[str, ...] = ("javascript", "js", "html")
    opening = _javascript.OPENING

    def is_code(self, text: str) -> bool:
        return super().is_code(text) or bool(_javascript.STATEMENT.search(text))

    def parameters(self, code: str) -> list[Parameter]:
        return _javascript.page_parameters(code)

    def borrowed_names(self, code: str) -> dict[str, int]:
        return borrowed_names(code)

    def trim(self, code: str) -> str:
        return without_closing_talk(code)


def without_closing_talk(code: str) -> str:
    """The code up to a last paragraph of plain sentences."""
    ends = [
        found.end()
        for found in re.finditer(r"(?<![a-z] )[;{}>)][ \t]*(?://.*)?$", code, re.MULTILINE)
    ]
    talk = re.compile(r"\n\s*\n[A-Z*#-][^\n]*\w+ \w+ \w+").search(code, ends[-1]) if ends else None
    return code[: talk.start()] if talk else code


def scripts_of(code: str, files: Files) -> list[Script]:
    """A page's scripts, with the user's own files read in and the bundled libraries left out."""
    scripts = []
    for script in read_page(code).scripts:
        if script.address is None:
            scripts.append(script)
        elif _BUNDLED.search(script.address):
            continue
        elif path := files.get(script.file):
            scripts.append(
                replace(script, code=path.read_text("utf-8-sig", "replace"), line=1, address=None)
            )
        else:
            scripts.append(script)
    return scripts


def page_program(
    code: str, files: Files, *bundles: str, own_scope: bool = False, **more: Any
) -> Program:
    """The program for a script or a page. The driver is the last of `bundles`."""
    scripts = scripts_of(code, files)
    text = "\n".join(script.code for script in scripts)
    guests = [name for name, mark in _GUESTS.items() if name not in bundles and mark.search(text)]
    program = Program(
        bundles=(*guests, *bundles),
        markup=read_page(code).markup or _stand_ins(text),
        scripts=tuple(
            {"address": script.address}
            if script.address
            else {
                "code": as_script(
                    guard_loops(script.in_place), own_scope=own_scope or script.module
                )
            }
            for script in scripts
        ),
        **more,
    )
    return replace(
        program, sounds=program.sounds or "tone" in guests or bool(_WEB_AUDIO.search(text))
    )


def _stand_ins(code: str) -> str:
    """Elements for a script that came without the page that it looks things up in."""
    elements = {}
    for found in _LOOKUP.finditer(code):
        tag, name = found["tag"] or "", found["id"] or found["hash"] or found["class"] or ""
        made_here = name and re.search(rf"(?:\bid|[cC]lass(?:Name)?)\s*[=(]\s*[\"'`]{name}\b", code)
        own_canvas = not name and re.search(r"createCanvas|appendChild|\.append\(", code)
        if made_here or own_canvas or tag in ("body", "html", "head") or not (tag or name):
            continue
        kind, _, looks = next(
            each for each in _STAND_INS if re.search(each[1], (tag or name).lower())
        )
        if kind == "canvas" and re.search("container|holder|wrap", name.lower()):
            kind = "div"
        attribute = f' {"class" if found["class"] else "id"}="{escape(name)}"' if name else ""
        elements[name or tag] = f"<{tag or kind}{attribute} {looks}></{tag or kind}>"
    return "".join(elements.values())
