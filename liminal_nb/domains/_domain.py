import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from ._parameters import Parameter


@dataclass(frozen=True)
class Program:
    """A piece made ready for the stage. `widgets/src/protocol.ts` describes each field."""

    bundles: tuple[str, ...]
    markup: str = ""
    scripts: tuple[str, ...] = ()
    settings: dict[str, Any] = field(default_factory=dict)
    pixel_bound: bool = False


class Domain(ABC):
    """A language for pieces. Other code asks a domain what it can do, and never for its name."""

    name: str
    title: str
    extensions: tuple[str, ...]
    """Of its files. The first is the one that Liminal writes."""
    languages: tuple[str, ...]
    """Its labels on Markdown fences. The first is the one that Liminal writes."""
    marks: re.Pattern[str]
    """Found in its programs, even mistyped ones, and in no other domain's and no sentence."""
    cues: re.Pattern[str]
    """Found in a brief that asks for this domain."""
    opening: re.Pattern[str]
    """Finds the first line of code in a reply that has no fence."""
    guidance: str
    """What a model must know to write for the stage."""
    moves = True
    """Whether its pieces are expected to be animated."""
    seconds = 2.0
    """How much of a piece is checked, unless it has a length of its own."""

    @abstractmethod
    def program(self, code: str) -> Program: ...

    @abstractmethod
    def parameters(self, code: str) -> list[Parameter]: ...

    def is_code(self, text: str) -> bool:
        """Whether a cell's body is a program and not a brief."""
        return bool(self.marks.search(text))

    def trim(self, code: str) -> str:
        """A model's code without the talk after it."""
        last_code = max(code.rfind("}"), code.rfind(";"))
        end = code.find("\n", last_code)
        sentence = re.compile(r"\n\s*\n[A-Z*#-][^\n]*\w+ \w+ \w+").search(code, max(end, 0))
        return code[: sentence.start()] if sentence and min(last_code, end) >= 0 else code

    @property
    def example(self) -> str:
        """A short working program, for a model to start from."""
        path = files(__package__) / "examples" / f"{self.name}{self.extensions[0]}"
        return path.read_text(encoding="utf-8")
