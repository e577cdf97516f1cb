from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from liminal_nb import stage
from liminal_nb.core import Event, LiminalError, listen, printable

from ._parser import run

if TYPE_CHECKING:
    from liminal_nb.studio import Chat, Piece


class _Terminal:
    """Results go to standard output, and talk about them to standard error."""

    cell = None
    lasting = False

    def __init__(self) -> None:
        self.variables: dict[str, object] = {}

    def say(self, text: str) -> None:
        print(printable(text))

    def display(self, value: object) -> None:
        print(printable(repr(value)))

    def converse(self, chat: Chat) -> None:
        from ._terminal_chat import converse

        converse(chat)

    def show(self, piece: Piece) -> bool:
        from liminal_nb.studio import Summary

        summary = Summary.of(piece)
        print(piece.code.rstrip("\n"))
        verdict = repr(summary.check.critique) if summary.check else "unchecked"
        hint = [f"{summary.hint} liminal {summary.hint_command}"] if summary.hint else []
        for line in (summary.provenance, f"Piece {piece.id}: {verdict}", *summary.notes, *hint):
            _remark(line)
        return not summary.check or summary.check.critique.works


def _remark(text: str) -> None:
    print(printable(text), file=sys.stderr)


def _narrate(event: Event) -> None:
    if event.kind == "progress" and sys.stderr.isatty():
        filled = 30 * event.data["done"] // event.data["total"]
        end = "\n" if event.data["done"] == event.data["total"] else ""
        print(f"\r{event.message:10}[{'#' * filled:30}]", end=end, file=sys.stderr)
    elif event.message and not event.passing:
        _remark(event.message)


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits with 0, with 1 if a piece does not work, or with 2 if the command could not be done."""
    words = sys.argv[1:] if arguments is None else list(arguments)
    if words[:1] in (["create"], ["check"], ["fix"], ["chat"]) and not {"-h", "--help"} & set(
        words
    ):
        stage.warm()  # while the rest of Liminal is imported
    try:
        # A chat draws its own progress.
        with listen((lambda _: None) if words[:1] == ["chat"] else _narrate):
            return run(words, _Terminal())
    except LiminalError as error:
        _remark(f"liminal: {error}")
        return 2
    except KeyboardInterrupt as stop:
        _remark(str(stop))
        return 130
