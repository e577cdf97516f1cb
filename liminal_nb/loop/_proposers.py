from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from liminal_nb import brain, conversation, domains, models
from liminal_nb.core import Attempt, Brief, Finding, InputError
from liminal_nb.critics import Wishes


@dataclass(frozen=True)
class Proposal:
    code: str
    note: str = ""
    flaw: Finding | None = None
    """Why it cannot be accepted, however it runs."""
    stand_in: str | None = None


class Proposer(Protocol):
    @property
    def model(self) -> str | None: ...

    def propose(self, brief: Brief, attempts: Sequence[Attempt]) -> Proposal | None:
        """The next candidate, or None when there is nothing more to try."""


@dataclass(frozen=True)
class Composer:
    """Proposes from the technique library, with no model."""

    random: Random
    model = None

    def propose(self, brief: Brief, attempts: Sequence[Attempt]) -> Proposal | None:
        if brief.revises:
            return None if attempts else self._revise(brief, brief.revises.code)
        last = attempts[-1] if attempts else None
        if last and last.verdict and last is _to_improve(attempts):
            domain, locked = domains.registry[brief.domain], bool(brief.canvas.palette)
            code = brain.improve(
                last.code, domain, [each.rule for each in last.verdict.changes], locked=locked
            )
            if code != last.code:
                return Proposal(code, last.note)
        # A technique that ran gets other dice. One that failed gives way to the next.
        made = brain.compose(brief, self.random, rank=sum(not each.usable for each in attempts))
        return Proposal(made.code, made.note)

    def _revise(self, brief: Brief, before: str) -> Proposal:
        domain, wishes = domains.registry[brief.domain], Wishes.read(brief.text)
        code = brain.revise(before, domain, wishes, self.random, brief.canvas.palette)
        if code == before:
            raise InputError(
                "Without a model, Liminal can only move this piece's parameters within their "
                "ranges, for words of speed, density, size, colour, key and tempo, and that changes nothing "
                "here. Pick a model for more: %liminal model ollama:qwen2.5-coder"
            )
        old, new = (
            {each.name: each.value for each in domain.parameters(text)} for text in (before, code)
        )
        changed = [name for name in new if new[name] != old.get(name)]
        changed += ["the key"] * bool(wishes.mode and domain.musical)
        changed += ["the parts"] * (code.count("\n") < before.count("\n"))
        return Proposal(code, f"Changed {', '.join(changed)}, and nothing else.")


@dataclass(frozen=True)
class Writer:
    """Proposes what a model writes."""

    model: str
    _given: set[str] = field(default_factory=set)

    def propose(self, brief: Brief, attempts: Sequence[Attempt]) -> Proposal:
        prompt = brain.prompt_for(
            brief, _to_improve(attempts), models.cast("generator", self.model)[0]
        )
        # A new thread each time: one whole program is all that a small context holds.
        with conversation.thread(model=self.model, role="generator"):
            conversation.system(prompt.system)
            conversation.user(prompt.task)
            reply = conversation.reply()
        domain = domains.registry[brief.domain]
        code = domains.extract_code(reply.text, domain)
        code = code or domains.extract_code(reply.reasoning, domain)
        if reply.finish == "length" and (code is None or reply.text.count("```") < 2):
            return _refused("", "cut-off", "The reply was cut off. Write a shorter program.")
        if code is None:
            return _refused("", "no-code", f"The reply held no {domain.title} program.")
        self._given.update([brief.revises.code] if brief.revises else prompt.examples)
        if any(code.split() == each.split() for each in self._given):
            return _refused(code, "unchanged", "This is the program that was given, unchanged.")
        if reply.model != self.model:
            return Proposal(
                code, f"{self.model} failed, so its fallback wrote this.", stand_in=reply.model
            )
        return Proposal(code)


def _refused(code: str, rule: str, message: str) -> Proposal:
    return Proposal(code, flaw=Finding(rule, "error", message))


def _to_improve(attempts: Sequence[Attempt]) -> Attempt | None:
    """The last attempt if it needs mending, and otherwise the best."""
    if attempts and not attempts[-1].usable:
        return attempts[-1]
    return max(attempts, key=lambda attempt: attempt.score, default=None)
