"""The technique library: one short program a file, under `techniques/<domain>/`.

A file's first comment says what it draws, and a `tags:` line lists the words that ask for it.
A language with no loops or randomness of its own, such as SVG, is written as a Jinja template.
"""

import math
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random

from jinja2 import StrictUndefined, Template

_TAGS = re.compile(r"^.*?\btags: (?P<tags>[\w ,\n-]+?)(?: -->| \#\})?\n", re.MULTILINE)


@dataclass(frozen=True)
class Technique:
    name: str
    tags: str
    text: str
    is_template: bool

    def code(self, random: Random, density: float, words: str) -> str:
        if not self.is_template:
            return self.text
        template = Template(
            self.text,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            finalize=lambda value: f"{round(value, 2):g}" if isinstance(value, float) else value,
        )
        return str(
            template.render(
                between=random.uniform, pick=random.choice, density=density, math=math, words=words
            )
        )


@cache
def example(domain: str) -> str:
    """A short working program for a model to start from, or nothing if there is none."""
    for path in (files(__package__) / "examples").iterdir():
        if path.name.partition(".")[0] == domain:
            return path.read_text(encoding="utf-8")
    return next((each.code(Random(0), 1, "tide") for each in techniques(domain)), "")


@cache
def techniques(domain: str) -> list[Technique]:
    folder = files(__package__) / "techniques" / domain
    library = []
    for path in sorted(folder.iterdir(), key=lambda path: path.name) if folder.is_dir() else []:
        text = path.read_text(encoding="utf-8")
        tags = " ".join(_TAGS.findall(text))
        name = path.name.partition(".")[0]
        library.append(Technique(name, tags, _TAGS.sub("", text), path.name.endswith(".jinja")))
    return library
