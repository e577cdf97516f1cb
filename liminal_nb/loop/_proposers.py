from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from liminal_nb import brain, conversation, domains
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
        if brief.revises is None:
            composition = brain.compose(brief, self.random)
            return Proposal(composition.code, composition.note)
        if attempts:
            return None
        domain, before = domains.registry[brief.domain], brief.revises.code
        code = brain.retune(before, domain, Wishes.read(brief.text), self.random)
        if code == before:
            raise InputError(
                "Without a model, Liminal can only move this piece's parameters within their "
                "ranges, for words of speed, density, size and colour, and that changes nothing "
                "here. Pick a model for more: %liminal model ollama:qwen2.5-coder"
            )
        changes = zip(domain.parameters(before), domain.parameters(code), strict=True)
        changed = ", ".join(new.name for old, new in changes if new.value != old.value)
        return Proposal(code, f"Changed {changed}, and nothing else.")


@dataclass(frozen=True)
class Writer:
    """Proposes what a model writes."""

    model: str

    def propose(self, brief: Brief, attempts: Sequence[Attempt]) -> Proposal:
        # A new thread each time: one whole program is all that a small context holds.
        with conversation.thread(model=self.model, role="generator"):
            conversation.system(brain.system_prompt(brief))
            conversation.user(brain.task_prompt(brief, _to_improve(attempts)))
            reply = conversation.reply()
        domain = domains.registry[brief.domain]
        code = domains.extract_code(reply.text, domain)
        code = code or domains.extract_code(reply.reasoning, domain)
        if reply.finish == "length" and (code is None or reply.text.count("```") < 2):
            return _refused("", "cut-off", "The reply was cut off. Write a shorter program.")
        if code is None:
            return _refused("", "no-code", f"The reply held no {domain.title} program.")
        given = brief.revises.code if brief.revises else brain.example(domain.name)
        if code.split() == given.split():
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
