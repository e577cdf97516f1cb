import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any

from liminal_nb.core import Canvas

from ._parameters import Parameter

Files = Mapping[str, Path]
"""The user's files that a piece mentions, by their paths within the folder."""

NEVER = re.compile(r"(?!)")


@dataclass(frozen=True)
class Program:
    """A piece made ready for the stage. `widgets/src/protocol.ts` describes each field."""

    bundles: tuple[str, ...]
    markup: str = ""
    scripts: tuple[dict[str, Any], ...] = ()
    settings: dict[str, Any] = field(default_factory=dict)
    carries: tuple[str, ...] = ()
    pixel_bound: bool = False
    shows: bool = True
    sounds: bool = False
    notated: bool = False
    swaps: bool = False
    viewport: tuple[int, int] | None = None
    """The size of page that the code is written for, where it states one."""


class Domain(ABC):
    """A language for pieces. Other code asks a domain what it can do, and never for its name."""

    name: str
    title: str
    extensions: tuple[str, ...]
    """Of its files. The first is the one that Liminal writes."""
    languages: tuple[str, ...] = ("",)
    """Its labels on Markdown fences. The first is the one that Liminal writes."""
    marks: re.Pattern[str] = NEVER
    """Found in its programs, even mistyped ones, and in no sentence."""
    rank = 1
    """Code with the marks of several domains, such as p5 that calls Tone, belongs to the highest.

    0 is for any page, and less for plain text.
    """
    called: re.Pattern[str] = NEVER
    """Found in a brief that names this domain."""
    cues: re.Pattern[str] = NEVER
    """Found in a brief that names none, but that this domain suits."""
    opening: re.Pattern[str] = re.compile(r"\S")
    """Finds the first line of code in a reply that has no fence."""
    guidance: str | None = None
    """What a model must know to write for the stage. None if it cannot be written from a brief."""
    data_guidance = (
        "Read it as data.NAME, in every frame, as it can change. A table is an array of rows, such as "
        'data.NAME[i]["COLUMN"]. Scale numbers by their least and greatest, and allow for NaN.'
    )
    tunable = True
    """Whether its parameters can be set while it plays."""
    canvas = Canvas()
    moves = True
    """Whether its pieces are expected to be animated."""
    scales = False
    """Whether a smaller canvas gives the same picture."""
    musical = False
    """Whether its pieces are music, with a key and a tempo."""
    made_of: tuple[str, ...] = ()
    """The domains whose techniques it joins, if it has none of its own."""
    takes_colour = True
    """Whether its pieces choose their own colours and layout."""
    built_in: tuple[str, ...] = ()
    """The language's own names, where the browser cannot list them."""
    instead_of: Mapping[str, str] = MappingProxyType({})
    """Names from other languages that people reach for, and what this one calls them."""
    seconds = 2.0
    """How much of a piece is checked, unless it has a length of its own."""

    @abstractmethod
    def program(self, code: str, files: Files) -> Program: ...

    def parameters(self, code: str) -> list[Parameter]:
        return []

    def borrowed_names(self, code: str) -> dict[str, int]:
        """The names that the code expects its libraries to have, each with its line."""
        return {}

    def is_code(self, text: str) -> bool:
        """Whether a cell's body is a program and not a brief."""
        return bool(self.marks.search(text))

    def is_answer(self, text: str, *, fenced: bool) -> bool:
        """Whether this part of a model's reply is a program."""
        return self.is_code(text) if fenced else bool(self.marks.search(text))

    def trim(self, code: str) -> str:
        """A model's code without the talk after it."""
        return code

    def joined(self, programs: Sequence[str]) -> str:
        """One program from one for each of `made_of`."""
        return programs[0]

    def as_file(self, code: str) -> str:
        """The code as a file that other programs can open."""
        return code
