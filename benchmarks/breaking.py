"""Ways to break a working piece, each with the cause that a check should then give."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from liminal_nb import domains

SCRIPTED = ("p5", "three", "hydra", "tone", "strudel", "revideo", "svg", "kinetic", "hyperframes")
TIMED = ("p5", "three", "hydra", "tone", "svg", "kinetic")


@dataclass(frozen=True)
class Way:
    name: str
    domains: tuple[str, ...]
    change: Callable[[str, str], str]
    """Takes the code and its domain."""
    rules: tuple[str, ...]
    words: str = ""


def _with_script(script: str) -> Callable[[str, str], str]:
    def change(code: str, domain: str) -> str:
        if domain == "svg":
            return f"<script><![CDATA[{script}]]></script></svg>".join(code.rsplit("</svg>", 1))
        if code.lstrip().startswith("<"):
            return f"{code}\n<script>{script}</script>"
        return f"{script}\n{code}" if domain == "strudel" else f"{code}\n;{script}"

    return change


def _swap(pattern: str, new: str) -> Callable[[str, str], str]:
    return lambda code, _: re.sub(pattern, new, code)


def _without_last(sign: str) -> Callable[[str, str], str]:
    def change(code: str, _: str) -> str:
        live = re.sub(r"(?<!:)//.*|/\*(?s:.*?)\*/", lambda comment: " " * len(comment[0]), code)
        return (
            code[: live.rfind(sign)] + code[live.rfind(sign) + len(sign) :]
            if sign in live
            else code
        )

    return change


def _in_shader(statement: str) -> Callable[[str, str], str]:
    return lambda code, _: re.sub(r"(void main\w*\s*\([^)]*\)\s*\{)", rf"\1 {statement}", code)


def _misspelt(code: str, domain: str) -> str:
    """Doubles a letter of the commonest library call."""
    names = [
        name
        for name in domains.registry[domain].borrowed_names(code)
        if len(name) > 3 and not name.startswith("Math")
    ]
    name = max(names, key=lambda each: code.count(f"{each}("), default=None)
    return re.sub(rf"(?<![\w.]){re.escape(name)}\(", f"{name}{name[-1]}(", code) if name else code


def _black(code: str, _: str) -> str:
    if "mainImage" in code:
        return (
            code.replace("mainImage", "old")
            + "\nvoid mainImage(out vec4 c, vec2 p) { old(c, p); c *= 0.0; }"
        )
    return code.replace("void main(", "void old(") + "\nvoid main() { old(); gl_FragColor *= 0.0; }"


SYNTAX, RUNTIME, BLANK, SILENT = ("syntax-error",), ("runtime-error",), ("blank",), ("silent",)
WAYS = (
    Way("unclosed bracket", ("p5", "hydra", "tone", "strudel", "revideo", "glsl"), _without_last(")"), SYNTAX),
    Way("unclosed tag", ("svg",), _without_last("</svg>"), SYNTAX),
    Way("stray token", SCRIPTED, _with_script("const = 3;"), SYNTAX),
    Way("undefined name", SCRIPTED, _with_script("sparkle(2);"), RUNTIME, "sparkle"),
    Way("undefined name", ("glsl",), _in_shader("float q = sparkle(2.0);"), SYNTAX, "sparkle"),
    Way("wrong type", ("glsl",), _in_shader("vec3 q = vec2(1.0);"), SYNTAX),
    Way("wrong type", SCRIPTED, _with_script("[][0].length;"), RUNTIME, "undefined"),
    Way("misspelt call", ("p5", "three", "tone", "hydra", "strudel"), _misspelt, RUNTIME, "Did you mean"),
    Way("late error", TIMED, _with_script("setTimeout(() => tooLate(), 1700);"), RUNTIME, "tooLate"),
    Way("rejected promise", TIMED, _with_script("Promise.reject(new Error('lost'));"), RUNTIME, "lost"),
    Way("failing handler", ("p5", "three", "kinetic"),
        _with_script("addEventListener('keydown', () => onKey());"), RUNTIME, "onKey"),
    Way("endless loop", SCRIPTED, _with_script("while (Math.PI) {}"), ("endless-loop",)),
    Way("endless recursion", SCRIPTED, _with_script("const again = () => again() + 1; again();"), RUNTIME, "stack"),
    Way("missing file", ("p5", "three", "kinetic"),
        _with_script("fetch('points.json').then((r) => r.json());"), ("missing-file",)),
    Way("needs the network", ("p5", "hydra", "tone"),
        _with_script("fetch('https://example.invalid/a').then((r) "
                                                                   "=> r.json());"), ("network",)),
    Way("hidden", ("kinetic", "hyperframes"), lambda code, _: code + ("<style>body, body * { opacity: 0 !important; "
                                                                     "background: none !important }</style>"), BLANK),
    Way("hidden", ("ascii", "textgen"), _swap(r"\S", "\u200b"), BLANK),
    Way("off the canvas", ("svg",), _swap(r'viewBox="[^"]*"', 'viewBox="90000 90000 10 10"'), BLANK),
    Way("black", ("glsl",), _black, BLANK),
    Way("never shown", ("hydra",), _swap(r"\.out\((?:o0)?\)", ".out(o3)"), BLANK),
    Way("never shown", ("three",), _swap(r"\w+\.render\([^)]*\)", "0"), BLANK),
    Way("muted", ("strudel",), lambda code, _: f"{code}\nall((part) => part.gain(0))", SILENT),
    Way("muted", ("tone",), _with_script("Tone.getDestination().mute = true;"), SILENT),
)  # fmt: skip
