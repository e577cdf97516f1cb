"""Draws lessons from faults that were mended, and recalls them for later prompts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher, unified_diff

from pydantic import BaseModel

from liminal_nb import conversation, models
from liminal_nb.core import Finding, ModelError
from liminal_nb.store import Pattern

from ._retrieval import relevance

_LONGEST = 240
_MOST_CONSIDERED = 200
_OFTEN = 2
_SECOND_THOUGHT = re.compile(
    r"\b(?:wait|actually|careful|does ?n[o']t (?:exist|have|work|support)|is ?n[o']t "
    r"(?:available|defined|supported)|has no|there is no)\b",
    re.IGNORECASE,
)
_NAMES_CODE = re.compile(r"`[^`]+`|\w\(\)")


class Lesson(BaseModel):
    lesson: str
    root_cause: str
    fix_pattern: str


def pattern_of(domain: str, fault: Finding) -> Pattern:
    return Pattern(domain, fault.signature, fault.rule, fault.message[:_LONGEST])


def lesson_from_fix(domain: str, fault: Finding, before: str, after: str, model: str) -> Pattern:
    old, new = before.splitlines(), after.splitlines()
    plain = fault.message
    if changes := [
        each for each in SequenceMatcher(None, old, new).get_opcodes() if each[0] != "equal"
    ]:
        line = (fault.line or 1) - 1
        _, first, last, start, end = min(
            changes, key=lambda each: max(each[1] - line, line - each[2] + 1)
        )
        was, became = (
            " ".join(" ".join(each).split())[:70] for each in (old[first:last], new[start:end])
        )
        fix = (
            f"`{was}` became `{became}`"
            if was and became
            else f"`{was or became}` was {'removed' if was else 'added'}"
        )
        plain = f"{fault.message[:100]} It worked once {fix}."
    diff = "\n".join(unified_diff(old, new, lineterm=""))[:4000]
    story = f"The fault: {fault}\nThe change that mended it:\n{diff}"
    return _distilled(pattern_of(domain, fault), story, plain, model)


def second_thought(domain: str, reasoning: str) -> Pattern | None:
    """Where a model caught itself in a mistake about the code, as it reasoned."""
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", reasoning):
        if (
            len(sentence) <= _LONGEST
            and _SECOND_THOUGHT.search(sentence)
            and _NAMES_CODE.search(sentence)
        ):
            return pattern_of(domain, Finding("reasoning", "advice", sentence))
    return None


def lesson_from_thought(pattern: Pattern, model: str) -> Pattern:
    story = f"Its author reasoned: {pattern.message}\nThe program then worked."
    return _distilled(pattern, story, pattern.message, model)


def _distilled(pattern: Pattern, story: str, plain: str, model: str) -> Pattern:
    """In the harness's words. A tiny model's would mislead, and a failed call costs nothing."""
    with conversation.thread(model=model), conversation.thread(role="harness") as thread:
        try:
            if models.cast("harness", thread.model)[0].tier != "tiny":
                conversation.data(story, f"a {pattern.domain} program")
                conversation.user(
                    "What should the next author of such a program know? Give a sentence for each."
                )
                said = conversation.assistant(Lesson, tries=1).model_dump()
                if said["lesson"].strip():
                    parts = {name: " ".join(text.split())[:_LONGEST] for name, text in said.items()}
                    return replace(pattern, **parts)  # type: ignore[arg-type]
        except ModelError:
            pass
    return replace(pattern, lesson=plain)


def recall(patterns: Sequence[Pattern], query: str, count: int) -> list[Pattern]:
    """Lessons, and rules that are often broken, by how common, how helpful and how near they are."""
    known = [each for each in patterns if each.lesson or each.failures >= _OFTEN][:_MOST_CONSIDERED]
    if len(known) <= count:
        return known
    nearness = relevance(query, [f"{each.message} {each.lesson}" for each in known])
    worth = {
        each: (each.helped + 1)
        / (each.shown + 2)
        * (0.3 + near)
        * (1 + each.failures) ** 0.3
        * (1 + bool(each.lesson))
        for each, near in zip(known, nearness, strict=True)
    }
    return sorted(known, key=worth.__getitem__, reverse=True)[:count]


def advice_of(pattern: Pattern) -> str:
    if pattern.lesson:
        return f"{pattern.lesson} {pattern.fix_pattern}".strip()[: 2 * _LONGEST]
    return f"{pattern.failures} programs failed with: {pattern.message[:_LONGEST]}"
