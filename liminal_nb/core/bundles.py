"""The JavaScript that ships in the package."""

from functools import cache
from importlib.resources import files

from .errors import LiminalError


@cache
def bundle(name: str) -> str:
    path = files("liminal_nb") / "static" / f"{name}.js"
    if not path.is_file():
        raise LiminalError(
            f"Liminal's front end has no {name}.js. In a checkout, run: python run.py setup"
        )
    return path.read_text(encoding="utf-8")
