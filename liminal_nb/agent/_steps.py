"""The agent at work: a thread with tools, on the loop's state."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from random import Random

from liminal_nb import brain, conversation, domains, loop
from liminal_nb.conversation import Reply
from liminal_nb.core import Attempt, Brief, InputError, ModelError, Source, emit
from liminal_nb.core.folders import is_borrowed
from liminal_nb.store import Pattern

from . import _briefing
from ._sketches import Sketches
from ._slips import mend_a_slip
from ._toolbox import RETRIES, Toolbox
from ._vault import Vault
from ._workspace import is_text

_PATH = re.compile(r"(?<![\w/.:-])[\w./-]*\w\.[a-z]{2,7}\b(?!\()")
_TINY_ALLOWANCE = 1500


class Steps:
    def __init__(
        self,
        sketches: Sketches,
        wish: str,
        models: list[str],
        patterns: Sequence[Pattern],
        most: int,
    ) -> None:
        self.sketches, self.wish, main = sketches, wish, sketches.main
        before = Source(sketches.code_of(main), sketches.domain_of(main).name)
        self.state = loop.State(
            Brief(wish, before.domain, revises=before), 0, most, Random(0), models, list(patterns)
        )
        self.answer = ""
        self._recalled: tuple[Pattern, ...] = ()
        self._changes = sketches.workspace.changes()
        self._has_tools = True
        self._look(None)

    def objection(self) -> str | None:
        """Why the copy as it stands is no repair, by the final check."""
        sketches, main = self.sketches, self.sketches.main
        for thorough in (False, True):
            if not (critique := sketches.review(main, thorough=thorough).critique).works:
                return sketches.report(main, critique)
        if not sketches.workspace.changes():
            return "It runs with no fault, and nothing has been changed." if self.wish else None
        for name, content in sketches.workspace.changes().items():
            old, new = (
                each.decode(errors="replace")
                for each in (sketches.workspace.originals[name] or b"", content)
            )
            if (kept := loop.share_kept(old, new)) < 0.5:
                return f"Only {kept:.0%} of {name} is left. Start from how it was, and change only what the fault needs."
        return "\n".join(sketches.report(*each) for each in sketches.newly_broken().items()) or None

    def mend_slips(self) -> None:
        state, said = self.state, []
        while state.round < state.rounds and not (critique := state.candidates[-1].critique).works:
            if not (change := mend_a_slip(self.sketches, critique)):
                break
            state.round += 1
            said.append(change)
            self._look(None)
        self.answer = " ".join(said)
        if self.objection():  # The user should hear of their own fault, and not of a wrong guess.
            self.sketches.workspace.restore({})
            del state.candidates[1:]

    def converse(self, toolbox: Toolbox, vault: Vault | None) -> None:
        state, nudged = self.state, False
        with conversation.thread(model=state.model, role="harness") as thread:
            report = self._report() if self.wish else self.objection() or ""
            _briefing.open_with(self.sketches, self.wish, report, vault, tiny=state.is_tiny)
            while (
                state.round < state.rounds and max(len(state.recoveries) - 1, state.drift) < RETRIES
            ):
                state.round += 1
                emit("step", f"Step {state.round} of at most {state.rounds}", number=state.round)
                state.beat()
                self._remind()
                thread.model, thread.temperature = state.model, state.temperature
                successes = toolbox.successes
                reply = self._reply(toolbox)
                wrote = not reply.calls and self._take_code(reply)
                changed = self._follow(failed=bool(reply.calls) and toolbox.successes == successes)
                # A tiny model does not know when to stop, and nor does one that only writes code.
                if reply.calls and not (changed and state.is_tiny):
                    if changed:
                        conversation.data(self._report(), "running it")
                elif objection := self.objection():
                    conversation.data(objection, "the final check")
                    conversation.user(
                        f"That is not repaired yet. Change {self.sketches.given}, or a file that it uses."
                    )
                elif wrote or reply.calls:
                    return
                elif (missing := self._missing_paths(reply.text)) and not nudged:
                    nudged = True
                    conversation.user(
                        f"There is no {', '.join(missing)}. Answer again, naming only files that exist."
                    )
                else:
                    self.answer = "" if missing else reply.text.strip()
                    return

    def _remind(self) -> None:
        state = self.state
        if state.round == 2:
            fault = state.candidates[-1].fault
            self._recalled = tuple(
                brain.recall(state.patterns, fault.message if fault else self.wish, 3)
            )
            _briefing.recall_rules(self._recalled, tiny=state.is_tiny)
        if state.recovering:
            conversation.user(_briefing.hint_for(state.recoveries[-1]))
        # A tiny model that has not got its tools right by now does not, but it can still write code.
        if state.is_tiny and state.round > 1 and len(state.candidates) == 1 and self._has_tools:
            self._go_without_tools()

    def _reply(self, toolbox: Toolbox) -> Reply:
        tiny = self.state.is_tiny
        longest = _TINY_ALLOWANCE + len(self.state.candidates[0].attempt.code) if tiny else None
        if self._has_tools:
            try:
                return conversation.reply(longest=longest, tools=toolbox.offered(tiny=tiny))
            except ModelError as error:
                if not re.search(r"(?:not support|cannot call) tools", str(error)):
                    raise
            self._go_without_tools()
        return conversation.reply(longest=longest)

    def _go_without_tools(self) -> None:
        self._has_tools = False
        _briefing.start_again_without_tools(self.sketches, self.wish, self._report())

    def _take_code(self, reply: Reply) -> bool:
        """Many models answer with the mended program, whatever tools they have."""
        sketches = self.sketches
        code = domains.extract_code(reply.text, sketches.domain_of(sketches.main))
        before = sketches.workspace.read(sketches.given)
        is_whole = code and reply.finish != "length" and len(code) > len(before) / 2
        if not (code and is_whole and code.split() != before.split() and self.objection()):
            return False
        with suppress(InputError):
            return bool(sketches.workspace.write(sketches.given, code))
        return False

    def _follow(self, *, failed: bool) -> bool:
        """Runs the sketch if its files have changed, and adds to the drift."""
        before, self._changes = self._changes, self.sketches.workspace.changes()
        if self._changes == before:
            loop.drift(self.state, ["failing tools" if failed else "steps that change nothing"])
            return False
        self._look(self.state.model)
        loop.watch(self.state, None)
        return True

    def _look(self, model: str | None) -> None:
        state, main = self.state, self.sketches.main
        review, code = self.sketches.review(main), self.sketches.code_of(main)
        task = loop.Task(model, state.random, tuple(state.candidates[-1:]))
        attempt = Attempt(code, review.critique, round=state.round, model=model)
        state.candidates.append(
            loop.Candidate(task, loop.Proposal(code, recalled=self._recalled), attempt, review)
        )
        fault = f": {review.critique.errors[0]}" if review.critique.errors else ""
        emit("critique", f"It {review.critique.verdict}{fault}", works=review.critique.works)

    def _report(self) -> str:
        return self.sketches.report(self.sketches.main, self.state.candidates[-1].critique)

    def _missing_paths(self, answer: str) -> list[str]:
        workspace = self.sketches.workspace
        names = [*workspace.listing(), *workspace.changes(), *workspace.originals]
        known = {
            each
            for name in names
            if (workspace.copy / name).exists() or (workspace.root / name).exists()
            for each in (name, PurePosixPath(name).name)
        }
        cited = (each.removeprefix("./") for each in _PATH.findall(answer) if is_text(each))
        return sorted(
            {
                each
                for each in cited
                if each not in known and not is_borrowed(PurePosixPath(each).name)
            }
        )
