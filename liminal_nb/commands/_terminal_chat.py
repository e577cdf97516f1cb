"""`liminal chat`: the prompt, streamed words, and pictures in half blocks."""

import io
import os
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from PIL import Image
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory

from liminal_nb import domains, guardrails, settings
from liminal_nb.core import Event, Still, ask_the_user, listen, printable
from liminal_nb.store import Store
from liminal_nb.studio import Chat, Summary, Turn

_QUIET, _RED, _GREEN, _PLAIN = "\x1b[2m", "\x1b[31m", "\x1b[32m", "\x1b[0m"
_HALF_BLOCK = "\x1b[38;2;{};{};{};48;2;{};{};{}m▀"


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        super().store_string(guardrails.without_keys(string))


class _Screen:
    def __init__(self) -> None:
        self._colours = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._streamed, self._mid_line = "", False

    def hear(self, event: Event) -> None:
        if event.kind == "model-text":
            new = (
                event.message[len(self._streamed) :]
                if event.message.startswith(self._streamed)
                else f"\n{event.message}"
            )
            self._streamed, self._mid_line = event.message, True
            print(self._in(_QUIET, new), end="", flush=True)
        elif event.message and not event.passing:
            self.line(event.message, _QUIET)

    def confirm(self, question: str) -> bool:
        self._end_line()
        return ask_the_user(question)

    def line(self, text: str, colour: str = "") -> None:
        self._end_line()
        print(self._in(colour, text), flush=True)

    def show(self, turn: Turn) -> None:
        check = Summary.of(turn.piece).check if turn.piece else None
        if (
            turn.piece
            and not (domain := domains.registry[turn.piece.domain]).takes_colour
            and not domain.musical
        ):
            self.line(turn.piece.code.rstrip())
        elif check and check.still and self._colours:
            self._end_line()
            print(*_half_blocks(check.still), sep="\n")
        width = shutil.get_terminal_size().columns - 1
        for line in () if turn.text.strip() == self._streamed.strip() else turn.text.splitlines():
            self.line(textwrap.fill(line, width, break_on_hyphens=False), _RED * turn.is_problem)
        is_diff = turn.listing.startswith("--- ")
        for line in turn.listing.splitlines():
            self.line(line, {"+": _GREEN, "-": _RED}.get(line[:1], "") * is_diff)
        for number, choice in enumerate(turn.choices, 1):
            self.line(f"  {number}. {choice}")
        self._streamed = ""
        self.line("")

    def _end_line(self) -> None:
        if self._mid_line:
            print()
        self._mid_line = False

    def _in(self, colour: str, text: str) -> str:
        return f"{colour}{printable(text)}{_PLAIN}" if colour and self._colours else printable(text)


def _half_blocks(still: Still) -> Iterator[str]:
    """Two pixels to a character: the upper in its own colour, and the lower in its background's."""
    columns, rows = shutil.get_terminal_size()
    image = Image.open(io.BytesIO(still.data)).convert("RGB")
    image.thumbnail((min(columns - 1, 72), max(2 * min(rows - 6, 28), 8)), Image.Resampling.LANCZOS)
    pixels = np.asarray(image)
    for upper, lower in zip(pixels[::2], pixels[1::2], strict=False):
        yield "".join(_HALF_BLOCK.format(*each) for each in np.hstack([upper, lower])) + _PLAIN


def _typed(chat: Chat) -> Iterator[str]:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        yield from sys.stdin
        return
    store = Store(settings.store_folder())
    store.try_writing()
    commands = [f"/{each}" for each in (*chat.actions.commands(), "interview", "quit")]
    session: PromptSession[str] = PromptSession(
        history=_History(store.folder / "chat-history"),
        completer=WordCompleter(commands, sentence=True),
        complete_while_typing=False,
        reserve_space_for_menu=0,
    )
    with suppress(EOFError):
        while True:
            with suppress(KeyboardInterrupt):
                yield session.prompt([("bold", "you \u203a ")])


def converse(chat: Chat) -> None:
    screen = _Screen()
    screen.line(
        f"Liminal, with {chat.actions.author}. Describe a piece, or type /help. Ctrl-D leaves.\n",
        _QUIET,
    )
    for text in filter(str.strip, _typed(chat)):
        if text.strip().lower().lstrip("/") in ("quit", "exit", "bye"):
            return
        with listen(screen.hear), suppress(KeyboardInterrupt):
            chat.say(text, confirm=screen.confirm)
        screen.show(chat.turns[-1])
