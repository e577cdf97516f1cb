"""What a chat can do. Each is also a slash command, and its docstring is its line of help."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from liminal_nb import agent, domains, models
from liminal_nb.conversation import Message
from liminal_nb.core import Confirm, InputError, ask_the_user

from ._asking import answer
from ._chat_files import file_in, is_file, place_of
from ._gallery import gallery
from ._judging import board, critique
from ._learned import stats
from ._making import create
from ._own_code import load, sketch
from ._piece import Piece
from ._summary import Summary
from ._turn import Turn

_ONLY_ASKS_FOR_A_FIX = re.compile(
    r"(?:\W|\b(?:please|pls|thanks?|can|could|would|you|fix|repair|debug|mend|it|this|that|the|my|sketch|errors?|bugs?"
    r"|in|for|me|try|again|now|is|s|broken)\b)*+",
    re.IGNORECASE,
)
_REMEMBERED = 8
Reply = partial(Turn, "liminal")


class Actions:
    def __init__(self, model: str | None, search: agent.Search | None) -> None:
        self.model, self._search = model, search
        self.piece: Piece | None = None
        self.confirm: Confirm = ask_the_user
        self._earlier: list[Message] = []
        self._undoing: list[Callable[[], Turn]] = []

    def commands(self) -> dict[str, Callable[[str], Turn]]:
        listed = (
            self.make, self.refine, self.run, self.rate, self.fix, self.ask, self.code, self.save,
            self.prefer, self.undo, self.status, self.provider, self.help,
        )  # fmt: skip
        return {each.__name__: each for each in listed}

    @property
    def author(self) -> str:
        return ", ".join(map(str, models.listed(self.model))) or "the keyless composer"

    def take(self, piece: Piece) -> None:
        self.piece = piece.at(piece.version)

    def present(self, piece: Piece, text: str = "", listing: str = "") -> Turn:
        before = self.piece
        self._undoing.append(lambda: self._back_to(before))
        self.piece, summary = piece, Summary.of(piece)
        verdict = f"It {summary.check.critique.verdict}." if summary.check else ""
        faults = map(str, summary.check.critique.errors[:1] if summary.check else ())
        return Reply(
            text or " ".join([*summary.notes, verdict, *faults]).strip(),
            piece.at(piece.version),
            listing,
        )

    def make(self, brief: str, **options: Any) -> Turn:
        """BRIEF: make a new piece"""
        return self.present(create(brief, model=self.model, **options))

    def refine(self, text: str) -> Turn:
        """WORDS: change this piece"""
        return self.present(self._it().refine(text, model=self.model))

    def run(self, code: str) -> Turn:
        """CODE: run your own code, or a file"""
        if "\n" in code or not (found := file_in(code)) or found[1].strip(" \"'`"):
            return self.present(sketch(code))
        path = found[0]
        return self.present(load(path, assets=path.parent if path.suffix == ".html" else None))

    def rate(self, _: str) -> Turn:
        """: hear from the critics and the board"""
        piece = self._it()
        judged = critique(piece, model=self.model)
        findings = [f"• {each}" for each in judged.findings[:4]]
        voices = (
            [f"{each.member}: {each.evidence}" for each in board(piece, model=self.model).stances]
            if judged.works
            else []
        )
        return Reply(
            "\n".join([f"It {judged.verdict}. {judged.description}".strip(), *findings, *voices])
        )

    def fix(self, text: str) -> Turn:
        """[FILE]: repair a file, or this piece"""
        path, rest = file_in(text) or (None, text)
        wish = "" if _ONLY_ASKS_FOR_A_FIX.fullmatch(rest) else text
        mend = partial(
            agent.fix, wish=wish, model=self.model, confirm=self.confirm, search=self._search
        )
        if path:
            repair = mend(path)
            if repair.backup:
                self._undoing.append(lambda: repair.undo() or Reply(f"{repair.name} is as it was."))  # type: ignore[func-returns-value]
            said = "\n".join(filter(None, [repair.headline, repair.answer, repair.problem]))
            return Reply(said, listing=repair.diff * repair.passed, is_problem=bool(repair.problem))
        piece = self._it()
        if piece.canvas.data or piece.canvas.assets:
            return self.refine(
                f"Mend this: {text} {piece.check().critique!r}"
            )  # A scratch folder has neither.
        with TemporaryDirectory() as folder:
            path = Path(folder, f"piece{domains.registry[piece.domain].extensions[0]}")
            path.write_text(piece.code, "utf-8")
            repair = mend(path, domain=piece.domain, apply=False, network=piece.canvas.network)
        if repair.outcome != "proposed" or list(repair.files) != [path.name]:
            return Reply(
                repair.problem or "It works, so there is nothing to repair.",
                is_problem=not repair.passed,
            )
        mended = piece.at(piece.version)
        mended.edit(repair.files[path.name].decode())
        return self.present(mended, f"It works now. {repair.answer}".strip(), repair.diff)

    def ask(self, question: str) -> Turn:
        """QUESTION: ask about a library, or about making things"""
        said = answer(question, self.model, self._earlier[-_REMEMBERED:], self._search)
        if author := models.resolve(self.model):
            self._earlier += [Message("user", question), Message("assistant", said)]
            agent.Vault.here().write(question, said, f"{author}, unchecked,")
        return Reply(said)

    def code(self, _: str) -> Turn:
        """: show this piece's code"""
        return Reply("", listing=self._it().code.rstrip())

    def save(self, name: str) -> Turn:
        """FILE: export this piece, by the file's extension"""
        name = name.strip("\"'")
        if "." not in name:
            usual = "wav" if domains.registry[self._it().domain].musical else "png"
            name = f"piece.{name.lower().replace('video', 'mp4') or usual}"
        if is_file(path := place_of(name)) and not self.confirm(f"Replace {path.name}?"):
            return Reply(f"{path.name} was left as it is.")
        return Reply(f"Saved as {self._it().save(path).name}.")

    def prefer(self, text: str) -> Turn:
        """[WORDS]: keep a preference, or list them"""
        if not text:
            return Reply("", listing=repr(agent.preferences()))
        adopted = agent.adopt(text, self.confirm, overheard=True)
        if any(each.name == "model" for each in adopted):
            self.model = None

        def take_back() -> Turn:
            for each in reversed(adopted):
                agent.forget(each)
            return Reply(f"Forgotten: {'; '.join(map(str, adopted))}.")

        self._undoing.append(take_back)
        return Reply(
            f"Saved for all your notebooks: {'; '.join(map(str, adopted))}. /undo takes that back."
        )

    def undo(self, number: str) -> Turn:
        """[NUMBER]: take back the last change, or a listed preference"""
        if number.isdecimal():
            return Reply("", listing=repr(agent.preferences().undo(int(number))))
        if not self._undoing:
            raise InputError(
                "There is nothing to undo in this chat. /prefer lists your preferences."
            )
        reply = self._undoing[-1]()
        self._undoing.pop()
        return reply

    def status(self, _: str) -> Turn:
        """: the model, this piece and the project"""
        runs, check = stats(), Summary.of(self.piece).check if self.piece else None
        lines = [
            f"Model: {self.author}",
            f"This piece: {check.critique.verdict if check else 'unchecked' if self.piece else 'none yet'}",
            f"Pieces in the gallery: {len(gallery()):,}",
            f"Runs: {len(runs):,}, of which {sum(each.passed for each in runs):,} passed, "
            f"in {sum(each.calls for each in runs):,} calls and {sum(each.tokens for each in runs):,} tokens",
            f"Preferences: {'; '.join(map(str, agent.preferences())) or 'none'}",
        ]
        ledger = agent.ledger()
        return Reply(
            "\n".join([*lines, *([f"Ledger: {ledger.status()}"] if ledger.attempts() else [])])
        )

    def provider(self, name: str) -> Turn:
        """[MODEL]: show the model, or switch it for this chat"""
        if not name:
            known = ", ".join(each.name for each in models.providers)
            return Reply(
                f"Model: {self.author}\nSwitch with /provider NAME:MODEL, or none. Providers: {known}."
            )
        models.listed(name)
        self.model = name
        return Reply(f"This chat now uses {self.author}.")

    def help(self, _: str) -> Turn:
        """: this list"""
        lines = {name: each.__doc__ or "" for name, each in self.commands().items()}
        lines["interview"] = "[BRIEF]: answer a few questions, and get a piece"
        rows = (
            (f"/{name} {line.rpartition(': ')[0]}", line.rpartition(": ")[2])
            for name, line in lines.items()
        )
        return Reply(
            "Plain words will do. To be exact:",
            listing="\n".join(f"{usage:19}{about}" for usage, about in rows),
        )

    def _it(self) -> Piece:
        if not self.piece:
            raise InputError(
                "There is no piece yet. Describe one, paste some code, or name a file to fix."
            )
        return self.piece

    def _back_to(self, piece: Piece | None) -> Turn:
        self.piece = piece
        if not piece:
            return Reply("It is put away. The gallery still has it.")
        return Reply("Back to the one before.", piece.at(piece.version))
