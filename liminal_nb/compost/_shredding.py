"""Cuts a digest along its own structure."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from liminal_nb import critics, domains, music

from ._digesting import Digest

Shred = tuple[str, str, dict[str, Any]]
"""Its kind, what it is in words, and what a recipe or a model can use of it."""

_MOST = 40
_LONGEST = 1200
_FEWEST_LETTERS = 16
_DULL_NAMES = {
    "setup",
    "draw",
    "main",
    "preload",
    "init",
    "image",
    "function",
    "animate",
    "update",
    "render",
    "hash",
    "lerp",
}
_C_FUNCTION = re.compile(
    r"^(?:float|void|int|[iv]?vec[234]|mat[234]) +(\w+) *\([^)]*\)\s*\{.*?^\}",
    re.MULTILINE | re.DOTALL,
)


def shred(digest: Digest, name: str) -> list[Shred]:
    """At most forty, from all through it. `name` is the file's, which may say what it shows."""
    shreds = list(
        {each[:2]: each for each in _shreds(digest, _in_words(name.rpartition(".")[0]))}.values()
    )
    return (
        shreds
        if len(shreds) <= _MOST
        else [shreds[place * len(shreds) // _MOST] for place in range(_MOST)]
    )


def _shreds(digest: Digest, name: str) -> Iterator[Shred]:
    for text in digest.get("prose", ()):
        yield from _paragraphs(text)
    for extension, code in digest.get("code", ()):
        yield from _functions(extension, code, name)
        colours = list(
            dict.fromkeys(each.lower() for each in re.findall(r"#[0-9a-fA-F]{6}\b", code))
        )[:8]
        if len(colours) > 2 and "palette" not in digest:
            yield _palette(colours, name)
    if palette := digest.get("palette"):
        yield _palette(palette, name)
    if composition := digest.get("composition"):
        yield "composition", f"{name}: {composition}", {"words": f"{name}, {composition}"}
    timing = {"tempo": digest.get("tempo"), "key": digest.get("key")}
    if rhythm := digest.get("rhythm"):
        steps = "".join("-x"[each] for each in rhythm)
        yield (
            "rhythm",
            f"{name}: the rhythm {steps} at {digest['tempo']:.0f} bpm. {digest['feel']}".strip(),
            {**timing, "rhythm": rhythm},
        )
    if motif := digest.get("motif"):
        notes = " ".join(music.note(each).name for each in motif)
        yield (
            "motif",
            f"{name}: the melody {notes}. {digest['feel']}".strip(),
            {**timing, "motif": motif},
        )


def _paragraphs(text: str) -> Iterator[Shred]:
    text = re.sub(
        r"(?ms)^```.*?^```|\A---\n.*?^---|!\[[^]]*\]\([^)]*\)|\]\([^)]*\)|https?://\S+|<[^<>\n]*>|^\|[^\n]*",
        "",
        text,
    )
    paragraphs = (
        " ".join(re.sub(r"(?m)^[#>*+ -]+|[*_`\[]", "", each).split())
        for each in re.split(r"\n\s*\n", text)
    )
    for words in (
        each
        for each in paragraphs
        if sum(map(len, re.findall(r"\w{2,}", each))) >= _FEWEST_LETTERS
        or each == text.strip() != ""
    ):
        first = re.split(r"(?<=[.!?;])\s", words)[0]
        yield "paragraph", words[:_LONGEST], {"words": " ".join(first.split()[:14]).rstrip(".,;:")}


def _functions(extension: str, code: str, file: str) -> Iterator[Shred]:
    if extension == ".py":
        found = _python_functions(code)
    elif extension in (".frag", ".glsl", ".fs"):
        found = [(each[1], each[0]) for each in _C_FUNCTION.finditer(code)]
    else:
        found = domains.functions_in(code)
    for name, body in found or [("", code)]:
        comment = re.search(
            r'''(?://|#|"""|/\*|<!--) *([A-Za-z][^\n"*>]* [^\n"*>]*)\s''', body + "\n"
        )
        called = (
            " ".join(each for each in _in_words(name).split() if each not in _DULL_NAMES) or file
        )
        words = f"{called}, {comment[1].strip(' .-')[:100]}" if comment else called
        if len(body) > 40 and (found or extension != ".py"):
            yield "function", f"{name or file}: {words}", {"words": words, "code": body[:_LONGEST]}


def _python_functions(code: str) -> list[tuple[str, str]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(re.sub(r"(?m)^[ \t]*[%!].*", "", code))
    except (SyntaxError, ValueError, RecursionError):
        return []
    lines = code.split("\n")
    functions = (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef))
    return [(each.name, "\n".join(lines[each.lineno - 1 : each.end_lineno])) for each in functions]


def _palette(colours: list[str], name: str) -> Shred:
    return (
        "palette",
        f"{name}: the colours {', '.join(critics.names_of_colours(colours)[:4])}",
        {"palette": colours},
    )


def _in_words(name: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]{2,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()
