"""The one parser and implementation behind `%liminal`, `%%liminal` and the `liminal` command."""

from ._console import Console
from ._parser import run
from ._terminal import main

__all__ = ["Console", "main", "run"]
