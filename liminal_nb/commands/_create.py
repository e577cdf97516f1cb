import keyword
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from liminal_nb import domains, studio
from liminal_nb.core import InputError, Interrupted, limits
from liminal_nb.studio import Piece

from ._console import Console
from ._parser import piece_options


def run(options: Namespace, console: Console) -> int:
    if options.name and (not options.name.isidentifier() or keyword.iskeyword(options.name)):
        raise InputError(f"--name must be a Python name, such as dunes_2, not {options.name!r}.")
    domain, text = _domain_and_text(options)
    domain = studio.domain_for(options.mode, domain)
    given = {
        **piece_options(options),
        "audio": _sound(options.audio, console),
        "data": _data(options.bound, console),
    }
    try:
        if options.refine:
            piece = _refine(text, domain, given, options, console)
        elif options.code or (not options.prompt and _is_code(text, domain)):
            piece = studio.sketch(text, domain, **given)
            piece = piece if options.fresh else studio.with_saved_edit(piece)
        else:
            piece = studio.create(text, domain, **given, **_making(options, console))
    except Interrupted as stop:
        if stop.piece:
            _present(stop.piece, options, console)
        raise
    works = _present(piece, options, console)
    if options.output:
        piece.save(options.output)
    return 0 if works else 1


def _domain_and_text(options: Namespace) -> tuple[str | None, str]:
    words, domain, body = list(options.words), options.domain, options.body
    if words and (body is not None or words[0] in domains.registry):
        domain = domains.registry[words.pop(0)].name
    if body is None:
        body = sys.stdin.read() if words == ["-"] else " ".join(words)
    elif words:
        raise InputError(f"Put {' '.join(words)!r} on the lines below %%liminal, not beside it.")
    if not body.strip() and options.audio and Path(options.audio).is_file():
        body = options.audio
    return domain, limits.text("The brief", body, limits.CODE_CHARACTERS)


def _sound(word: str | None, console: Console) -> object:
    """What --audio names: a variable, a named piece, the microphone or a file."""
    if word is None or word in ("mic", "microphone") or not word.isidentifier():
        return word
    if word in console.variables:
        return console.variables[word]
    return word if Path(word).is_file() else studio.named(word, console.variables)


def _data(words: list[str], console: Console) -> dict[str, object]:
    """Each word is a variable, or NAME=VARIABLE, or several with commas between."""
    data = {}
    for word in (each.strip() for listed in words for each in listed.split(",")):
        name, _, variable = word.rpartition("=")
        if variable not in console.variables:
            raise InputError(
                f"--with names a notebook's variable, and there is no {variable!r}. Define it first."
            )
        data[name or variable] = console.variables[variable]
    return data


def _is_code(text: str, domain: str | None) -> bool:
    candidates = [domains.registry[domain]] if domain else domains.registry
    return any(each.is_code(domains.unwrap(text)) for each in candidates)


def _refine(
    text: str, domain: str | None, given: dict[str, Any], options: Namespace, console: Console
) -> Piece:
    piece = studio.named(options.refine, console.variables)
    if domain and domains.registry[domain].name != piece.domain:
        raise InputError(f"{options.refine} is a {piece.domain} piece. Leave out {domain}.")
    if options.code:
        raise InputError("--refine takes words, not code. Leave out --refine or --code.")
    return studio.refine_once(piece, text, console.cell, **given, **_making(options, console))


def _making(options: Namespace, console: Console) -> dict[str, Any]:
    if options.personas and options.personas not in console.variables:
        raise InputError(
            f"--personas names a notebook's variable, and there is no {options.personas}."
        )
    names = ("model", "mode", "strategy", "palette", "gate", "max_iterations", "fresh")
    personas = console.variables[options.personas] if options.personas else None
    return {"personas": personas, **{name: getattr(options, name) for name in names}}


def _present(piece: Piece, options: Namespace, console: Console) -> bool:
    is_an_id = options.refine and piece.store.version(options.refine)  # That never moves.
    if name := options.name or (not is_an_id and options.refine):
        console.variables[name] = piece
        studio.remember(name, piece)
    return console.show(piece)
