"""The JavaScript that ships in this package, or in a plugin's."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from .errors import LiminalError

_PACKAGE = re.compile(r"^(\S+) (\d+\.\d\S*) \((.*)\)$", re.MULTILINE)


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    licence: str


@cache
def bundle(name: str) -> str:
    """A built-in bundle by its name, or a plugin's as `package:name`, without the `.js`."""
    path = _file(name, ".js")
    if not path.is_file():
        raise LiminalError(
            f"The bundle {name}.js is missing. In a checkout, run: python run.py setup"
        )
    return path.read_text(encoding="utf-8")


@cache
def notices(name: str) -> str:
    """The licences of other people's code in a bundle."""
    path = _file(name, ".notices.txt")
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def libraries_in(name: str) -> list[Library]:
    """The packages in a bundle: first the one that it is for, and then what that needs."""
    return [Library(*each) for each in _PACKAGE.findall(notices(name))]


def _file(name: str, ending: str) -> Traversable:
    package, _, stem = name.rpartition(":")
    return (files(package) if package else files("liminal_nb") / "static") / f"{stem}{ending}"
