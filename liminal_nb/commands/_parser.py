import argparse
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from liminal_nb.core import InputError, unknown

from ._console import Console


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See: {self.prog} --help")


def _commands() -> dict[str, _Parser]:
    commands = {}

    def command(name: str, description: str) -> _Parser:
        commands[name] = _Parser(prog=f"liminal {name}", description=description)
        return commands[name]

    create = command("create", "Make a piece from a brief, or run your own code. (%%liminal)")
    create.add_argument("words", nargs="*", help="a domain, if you name one, and then the brief")
    create.add_argument("--name", help="a name for the piece, and its Python variable")
    create.add_argument("--refine", metavar="NAME", help="change the piece with this name or id")
    create.add_argument("--fresh", action="store_true", help="make a new piece; do not replay")
    create.add_argument("--model", help="provider:model, several with commas between, or none")
    create.add_argument("--max-iterations", type=int, metavar="N", help="the most rounds to run")
    create.add_argument("-o", "--output", metavar="FILE", help="export it, by the file's extension")
    create.add_argument("--mode", help="single, swarm, collab, or live for music and visuals")
    create.add_argument("--strategy", help="a swarm's: competitive, hybrid, ring or mesh")
    create.add_argument("--personas", metavar="VARIABLE", help="a list of lm.Persona, for a swarm")
    create.add_argument(
        "--audio", metavar="SOUND", help="a file, a piece's name or microphone, for it to move to"
    )
    create.add_argument(
        "--palette", help="the only colours to use, with commas between, or an image"
    )
    create.add_argument(
        "--with",
        dest="bound",
        action="append",
        default=[],
        metavar="VARIABLE",
        help="data for it to read; repeatable",
    )
    create.add_argument("--gate", help="how good is good enough: lenient, moderate or strict")
    reading = create.add_mutually_exclusive_group()
    reading.add_argument("--code", action="store_true", help="take the text as a program")
    reading.add_argument("--prompt", action="store_true", help="take the text as a brief")

    check = command("check", "Run files and report whether they work.")
    check.add_argument("files", nargs="+", metavar="FILE")
    check.add_argument("--json", action="store_true", help="print one JSON array")

    for each in (create, check):
        each.add_argument("--domain", help="the language of the piece")
        each.add_argument("--seed", type=int, help="the seed of its randomness")
        each.add_argument("--size", help="the canvas in pixels, as 512 or 800x450")
        each.add_argument("--fps", type=int, help="frames a second")
        each.add_argument("--duration", type=float, metavar="SECONDS", help="its length")
        each.add_argument(
            "--assets", metavar="FOLDER", help="where its images, fonts and sounds are"
        )
        each.add_argument("--network", action="store_true", default=None, help="let it use the web")

    chat = command("chat", "Talk to Liminal, with the piece in view.")
    chat.add_argument("--interview", action="store_true", help="ask about a brief before making it")

    fix = command("fix", "Repair a sketch's files.")
    fix.add_argument("file")
    fix.add_argument("wish", nargs="*", help="what is wrong, if a run would not show it")
    fix.add_argument("--domain", help="the language of the sketch")
    fix.add_argument("--dry-run", action="store_true", help="show the diff, and change nothing")
    fix.add_argument("--network", action="store_true", help="let the sketch use the web")
    fix.add_argument("--fetch", action="store_true", help="let the model read public web pages")

    ledger = command("ledger", "List, run and verify tasks, which is how to audition a model.")
    ledger.add_argument(
        "action", nargs="?", default="list", choices=["list", "show", "run", "verify", "status"]
    )
    ledger.add_argument(
        "names", nargs="*", metavar="TASK", help="for run, all of them if none is named"
    )
    ledger.add_argument(
        "--role", choices=["generator", "harness"], help="only creation, or only repair"
    )
    ledger.add_argument("--tasks", metavar="FOLDER", help="your own task files")

    for each in (chat, fix, ledger):
        each.add_argument("--model", help="provider:model, or none")
    for each in (chat, fix):
        each.add_argument("--search", metavar="TOOL", help="a plugin's tool that searches the web")
    for each in (fix, ledger):
        each.add_argument("--max-steps", type=int, metavar="N", help="the most steps to take (15)")

    prefer = command("prefer", "Keep a preference that you put in words, or list them.")
    prefer.add_argument("words", nargs="*", help="such as: always portrait, never neon")
    prefer.add_argument(
        "--undo",
        type=int,
        nargs="?",
        const=0,
        metavar="NUMBER",
        help="take one back, or else the last",
    )

    model = command("model", "Show or pick the model that writes pieces.")
    model.add_argument("model", nargs="?", help="provider:model, none, or default to unpick")
    model.add_argument("--role", default="generator", help="generator, evaluator or harness")
    model.add_argument(
        "--fallback", action="append", metavar="MODEL", help="one to try next; repeatable"
    )
    model.add_argument("--save", action="store_true", help="keep it for every notebook")

    ask = command("ask", "Answer a question about a library, or about making things.")
    ask.add_argument("question", nargs="+")
    ask.add_argument("--model", help="provider:model, or none for the notes as they are")

    guardrails = command("guardrails", "List the guardrails, or set one.")
    guardrails.add_argument("name", nargs="?", help="an id, such as M5")
    guardrails.add_argument("settings", nargs="*", help="on, off, or options such as calls=20")
    guardrails.add_argument("--save", action="store_true", help="keep it for every notebook")

    gallery = command("gallery", "Browse, search or export the project's pieces.")
    gallery.add_argument("query", nargs="*", help="what to search for")
    gallery.add_argument("--domain", help="only this one")
    gallery.add_argument("--starred", action="store_true", help="only those with a star")
    gallery.add_argument("--site", metavar="FOLDER", help="export them as a static site")
    gallery.add_argument("--files", metavar="FOLDER", help="write their code and notes, for git")

    compost = command(
        "compost", "Add files to the compost mill and digest them, or show its seeds."
    )
    compost.add_argument(
        "action", nargs="?", default="seeds", choices=["add", "remove", "digest", "seeds"]
    )
    compost.add_argument(
        "words", nargs="*", help="paths or names of pieces; for seeds, what to look for"
    )
    compost.add_argument("--model", help="provider:model, or none for recipes")

    lessons = command("lessons", "Show the faults that models have made, and what was learned.")
    lessons.add_argument("--forget", nargs="+", metavar="NUMBER", help="lessons to forget, or all")
    stats = command("stats", "Show the success, score and cost of runs.")
    for each in (lessons, stats):
        each.add_argument("domain", nargs="?", help="only this one")

    command("audit", "Verify the log of model calls and runs, and show its end.")
    command("prompts", "Copy the prompt templates to where you can edit them.")
    command("setup", "Install a browser, and the small model that searches by meaning.")
    command("config", "Show each setting, and where it comes from.")
    command("doctor", "Check the browser, the store and each model.")
    return commands


def piece_options(options: argparse.Namespace) -> dict[str, Any]:
    """The options that `create` and `check` share, as keywords."""
    names = ("seed", "size", "fps", "duration", "assets", "network")
    return {name: getattr(options, name) for name in names}


def run(words: Sequence[str], console: Console, body: str | None = None) -> int:
    """Carries out a command line, and gives its exit status. `body` is a cell's text."""
    commands = _commands()
    if not words or words[0] in ("-h", "--help", "help"):
        listing = (f"  {name:12}{each.description}" for name, each in commands.items())
        console.say("\n".join(["usage: liminal COMMAND [--help]", "", *listing]))
        return 0
    name, *rest = words
    if name not in commands:
        raise unknown("command", name, commands)
    if {"-h", "--help"} & set(rest):
        console.say(commands[name].format_help())
        return 0
    options = commands[name].parse_intermixed_args(rest, argparse.Namespace(body=body))
    # A command's module loads only when it is run, so that the others start quickly.
    status: int = import_module(f"{__package__}._{name}").run(options, console)
    return status
