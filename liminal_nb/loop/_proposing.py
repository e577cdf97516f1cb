"""Makes one candidate: by a model, or from the technique library."""

from contextlib import suppress
from dataclasses import replace

from liminal_nb import brain, conversation, domains, guardrails, models
from liminal_nb.core import Finding, InputError
from liminal_nb.critics import Wishes

from ._state import Proposal, State, Task

_TINY_ALLOWANCE = 2500


def propose(task: Task, state: State) -> Proposal:
    if task.model:
        return _written(task.model, task, state)
    if task.parents and (proposal := _reworked(task, state)):
        return proposal
    return _revised(task, state) if state.brief.revises else _composed(task, state)


def _written(model: str, task: Task, state: State) -> Proposal:
    brief, parents = state.brief, [each.attempt for each in task.parents]
    angle = brain.Angle(
        previous=parents[0] if parents else None,
        others=parents[1:],
        voice=f"Your name is {task.persona.name}. {task.persona.voice}" if task.persona else "",
        commitments=[each.words for each in state.commitments],
        patterns=state.patterns,
        reframed=bool(state.times_changed("framing")),
        rank=state.times_changed("technique"),
    )
    author = models.cast("generator", model)[0]
    prompt = brain.prompt_for(brief, author, angle)
    # A tiny model that goes on for much longer than its task is going round in circles.
    longest = _TINY_ALLOWANCE + len(prompt.task) if author.tier == "tiny" else None
    # A new thread each time: one whole program is all that a small context holds.
    with conversation.thread(model=model, role="generator", temperature=state.temperature):
        conversation.system(prompt.system)
        for seed in () if parents else brief.seeds:
            brain.announce(seed)
            idea = f"{seed.text} {' '.join(seed.recipe.palette)}".strip()
            conversation.data(
                idea, "the artist's compost heap, which you may draw on where the brief leaves room"
            )
        conversation.user(prompt.task)
        reply = conversation.reply(longest=longest)
    domain = domains.registry[brief.domain]
    code = domains.extract_code(reply.text, domain) or domains.extract_code(reply.reasoning, domain)
    if code and brief.revises:
        with suppress(InputError):  # The artist's own version still has it.
            code = guardrails.with_secrets_back(code, brief.revises.code)
    proposal = Proposal(
        code or "", reasoning=reply.reasoning, recalled=prompt.recalled, given=prompt.examples
    )

    def refused(code: str, rule: str, message: str) -> Proposal:
        return replace(proposal, code=code, flaw=Finding(rule, "error", message))

    if reply.finish == "length" and (code is None or reply.text.count("```") < 2):
        return refused("", "cut-off", "The reply was cut off. Write a shorter program.")
    if code is None:
        return refused("", "no-code", f"The reply held no {domain.title} program.")
    shown = (example for each in state.candidates for example in each.proposal.given)
    given = [brief.revises.code] if brief.revises else [*prompt.examples, *shown]
    if any(code.split() == each.split() for each in given):
        return refused(code, "unchanged", "This is the program that was given, unchanged.")
    if reply.model != model:
        note = f"{model} failed, so its fallback wrote this."
        return replace(proposal, note=note, stand_in=reply.model)
    return proposal


def _composed(task: Task, state: State) -> Proposal:
    # A technique that ran gets other dice. One that failed gives way to the next.
    own = (each for each in state.candidates if each.task.persona == task.persona)
    rank = sum(not each.attempt.usable for each in own) + state.times_changed("technique")
    made = brain.compose(
        state.brief, task.random, rank=rank, bias=task.persona.bias if task.persona else ""
    )
    return Proposal(made.code, made.note)


def _reworked(task: Task, state: State) -> Proposal | None:
    """A parent with its parameters moved, if that gives anything new."""
    parent, *others = (each.attempt for each in task.parents)
    if not parent.usable:
        return None
    domain, locked = domains.registry[state.brief.domain], bool(state.brief.canvas.palette)
    rules = [each.rule for each in parent.verdict.changes] if parent.verdict else []
    code = brain.improve(parent.code, domain, rules, locked=locked)
    if task.persona:
        wishes, codes = Wishes.after(state.brief.history), [each.code for each in others]
        code = brain.rework(code, codes, domain, wishes, task.persona.bias, locked=locked)
    is_new = all(code != each.attempt.code for each in state.candidates)
    return Proposal(code, parent.note) if is_new else None


def _revised(task: Task, state: State) -> Proposal:
    brief = state.brief
    assert brief.revises
    before, domain, wishes = (
        brief.revises.code,
        domains.registry[brief.domain],
        Wishes.read(brief.text),
    )
    if any(each.words == "monochrome" for each in state.commitments):
        wishes = replace(wishes, subject="")  # A mood would bring its colours with it.
    code = brain.revise(before, domain, wishes, task.random, brief.canvas.palette)
    code = brain.with_more_parts(code, domain, wishes, task.random)
    if code == before:
        raise InputError(
            "Without a model, Liminal can only move this piece's parameters within their "
            "ranges, for words of speed, density, size, colour, key, tempo and parts, and that changes nothing "
            "here. Pick a model for more: %liminal model ollama:qwen2.5-coder"
        )
    old, new = (
        {each.name: each.value for each in domain.parameters(text)} for text in (before, code)
    )
    changed = [name for name in new if new[name] != old.get(name)]
    changed += ["the key"] * bool(wishes.mode and domain.musical)
    changed += ["the parts"] * (code.count("\n") != before.count("\n"))
    return Proposal(code, f"Changed {', '.join(changed)}, and nothing else.")
