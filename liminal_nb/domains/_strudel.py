import re
from types import MappingProxyType

from liminal_nb.core import Canvas

from ._domain import Files, Program
from ._hydra import hydra_settings
from ._loop_guard import guard_loops
from ._web import WebDomain

WITH_HYDRA = re.compile(r"^(?:(?!//).)*?\binitHydra\s*\(", re.MULTILINE)


class Strudel(WebDomain):
    name = "strudel"
    title = "Strudel"
    extensions = (".js", ".strudel", ".str", ".mjs")
    languages = ("javascript", "js", "strudel")
    marks = re.compile(
        r"""^[ \t]*_?\$\w*: | (?<![\w$])(?:s|n|sound|note|chord|samples)\(\s*["'`]
          | ^[ \t]*(?:set[cC]p[sm]|stack|arrange|note|n|(?:slow|fast|step)?cat|seq(?:uence)?)\(
          | ^[ \t]*"[^"\n]*"\s*\.\w+\( | \)\.(?:note|n|s)\(\)""",
        re.MULTILINE | re.VERBOSE,
    )
    rank = 2
    called = re.compile(r"\bstrudel\b")
    cues = re.compile(r"\b(?:music|melody|beat|techno|drums?|bassline|groove|song|bpm|lo-?fi)\b")
    opening = re.compile(rf"{WebDomain.opening.pattern}|^_?\$:", re.MULTILINE)
    guidance = (
        "Write for the Strudel REPL, in JavaScript and not Tidal's Haskell. Start each part with "
        "`$:`. The sounds are bd, sd, hh, oh, cp, rim, lt, mt, ht, piano, sine, triangle, square, "
        "sawtooth and supersaw. Do not call samples(). Keep the sum of the parts from clipping."
    )
    canvas = Canvas(512, 160)
    musical = True
    tunable = False  # It takes new code on the next cycle instead.
    instead_of = MappingProxyType(
        {"reverb": "room", "volume": "gain", "synth": "s", "bpm": "setcpm", "lowpass": "lpf"}
    )

    def is_code(self, text: str) -> bool:
        return super().is_code(text) or bool(re.search(r"[\"`]\s*\)?\s*\.\w+\(", text))

    def program(self, code: str, files: Files) -> Program:
        shows = bool(WITH_HYDRA.search(code))
        return Program(
            ("hydra",) * shows + ("strudel", "driver-strudel"),
            settings={"code": guard_loops(code), **hydra_settings(code)},
            shows=shows,
            sounds=True,
            notated=True,
            swaps=True,
        )
