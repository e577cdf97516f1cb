from __future__ import annotations

import shlex
from typing import TYPE_CHECKING

from IPython.core.magic import no_var_expand
from IPython.display import clear_output, display

from liminal_nb import commands, stage
from liminal_nb.core import InputError, in_kernel

from ._cell import running_cell

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from liminal_nb.studio import Chat, Piece


class _Cell:
    lasting = True

    def __init__(self, shell: InteractiveShell, *, owns_output: bool) -> None:
        self.variables: dict[str, object] = shell.user_ns
        self.cell = running_cell().id
        self._owns_output = owns_output

    def say(self, text: str) -> None:
        print(text)

    def display(self, value: object) -> None:
        display(value)

    def converse(self, chat: Chat) -> None:
        display(chat)

    def show(self, piece: Piece) -> bool:
        if self._owns_output and in_kernel():
            clear_output(wait=True)  # The piece takes the place of the progress display.
        display(piece)
        return True


def _words(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split = True
    lexer.escape = lexer.commenters = ""  # for Windows paths, and colours
    try:
        return list(lexer)
    except ValueError:
        raise InputError(f"A quote is left open in: {line}") from None


def load_ipython_extension(shell: InteractiveShell) -> None:
    @no_var_expand
    def liminal(line: str, cell: str | None = None) -> None:
        """`%%liminal DOMAIN` makes a piece from its cell. `%liminal --help` lists the commands."""
        words = _words(line) if cell is None else ["create", *_words(line)]
        commands.run(words, _Cell(shell, owns_output=cell is not None), cell)

    shell.register_magic_function(liminal, "line_cell")
    if in_kernel():
        stage.warm()  # so that it is ready by the time that the user has typed a brief
