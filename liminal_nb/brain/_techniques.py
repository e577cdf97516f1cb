"""The technique library: one short program a file, under `techniques/<domain>/`.

A file's first comment says what it makes, and `tags:` lines list the words that ask for it, the
most telling first. A line that is only the comment `+ground` or `+finish` takes one of the files in
`grounds/` or `finishes/`, and any other `+name` takes that file in `helpers/`. What the language
cannot work out for itself, such as an SVG's shapes or a key's notes, is written in Jinja.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from jinja2 import StrictUndefined, Template

from liminal_nb.core import Canvas

from ._arranging import Arranger

_TAGS = re.compile(r"^.*?\btags: (?P<tags>[\w ,-]+?)(?: -->| \#\})?\n", re.MULTILINE)
_ABOUT = re.compile(r"(?://|<!--|\{#) ([A-Z][^\n]*?\.)(?: -->| #\})?$", re.MULTILINE)
_SLOT = re.compile(r"^[ \t]*(?://|<!--) \+(\w+)(?: -->)?\n", re.MULTILINE)


@dataclass(frozen=True)
class Page:
    """An SVG's viewBox, and two ways to place on it a subject that is drawn 600 square."""

    width: int = 600
    height: int = 600

    @classmethod
    def of(cls, canvas: Canvas) -> "Page":
        scale = 600 / min(canvas.width, canvas.height)
        return cls(round(canvas.width * scale), round(canvas.height * scale))

    @property
    def centred(self) -> str:
        return f"translate({self.width / 2 - 300:g} {self.height / 2 - 300:g})"

    @property
    def covering(self) -> str:
        side = max(self.width, self.height)
        return f"translate({(self.width - side) / 2:g} {(self.height - side) / 2:g}) scale({side / 600:g})"


@dataclass(frozen=True)
class Technique:
    name: str
    domain: str
    about: str
    tags: tuple[str, ...]
    text: str
    is_template: bool

    @property
    def description(self) -> str:
        return f"{self.about} {', '.join(self.tags)}"

    @property
    def terms(self) -> str:
        return " ".join([*self.tags[:4] * 2, *self.tags])

    @property
    def letters(self) -> bool:
        """Whether it sets the brief's words."""
        return self.is_template and bool(re.search(r"\{[{%][^}]*\bwords\b", self.text))

    @property
    def slots(self) -> list[str]:
        return _SLOT.findall(self.text)

    def code(self, random: Random, layers: Mapping[str, "Technique"] = {}, **given: Any) -> str:
        """The whole program. A slot with no layer given gets the plain one."""

        def fill(slot: re.Match[str]) -> str:
            folder = {"ground": "grounds", "finish": "finishes"}.get(slot[1], "helpers")
            parts = {each.name: each for each in techniques(self.domain, folder)}
            part = layers.get(slot[1]) or parts[slot[1] if folder == "helpers" else "plain"]
            return part.code(random, **given)

        # The slots are found first, so that nothing in the user's words can pass for one.
        pieces = _SLOT.split(self.text)
        filled = [fill(each) for each in _SLOT.finditer(self.text)]
        marked = "\0".join(pieces[::2])
        parts = (_rendered(marked, random, given) if self.is_template else marked).split("\0")
        return "".join(part + layer for part, layer in zip(parts, [*filled, ""], strict=True))


@cache
def _template(text: str) -> Any:
    return Template(
        text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: f"{round(value, 2):g}" if isinstance(value, float) else value,
    )


def _rendered(text: str, random: Random, given: Mapping[str, Any]) -> str:
    usual = {
        "density": 1,
        "scale": 1,
        "words": "tide",
        "moving": False,
        "page": Page(),
        "arrange": Arranger(random),
    }
    tools = {"between": random.uniform, "pick": random.choice, "math": math}
    return str(_template(text).render({**usual, **tools, **given}))


@cache
def data_techniques(domain: str, canvas: Canvas) -> list[Technique]:
    """Those that can show the first of the data that is bound, if any is."""
    kind = canvas.data[0].kind if canvas.data else None
    return [each for each in techniques(domain, "data") if kind in each.tags]


def example(domain: str) -> str:
    """The shortest working program that there is, or nothing."""
    for path in (files(__package__) / "examples").iterdir():
        if path.name.partition(".")[0] == domain:
            return path.read_text(encoding="utf-8")
    return min((each.code(Random(0)) for each in techniques(domain)), key=len, default="")


@cache
def techniques(domain: str, folder: str = "") -> list[Technique]:
    place = files(__package__) / "techniques" / domain / folder
    library = []
    for path in sorted(place.iterdir(), key=lambda path: path.name) if place.is_dir() else []:
        if path.is_file():
            text = path.read_text(encoding="utf-8")
            tags = tuple(tag.strip() for line in _TAGS.findall(text) for tag in line.split(","))
            about, name = _ABOUT.search(text), path.name.partition(".")[0]
            text, is_template = _TAGS.sub("", text), path.name.endswith(".jinja")
            library.append(
                Technique(name, domain, about[1] if about else "", tags, text, is_template)
            )
    return library
