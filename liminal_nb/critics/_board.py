"""Three critics with different priorities, who answer one another and reach one verdict."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel

from liminal_nb import conversation, models
from liminal_nb.core import Change, Critique, GuardrailError, ModelError, Stance, Verdict

from ._description import report_on
from ._evidence import Evidence
from ._judge import current_weights
from ._vision import can_see, evaluator, show
from ._weights import score_of

_MOST_CHANGES = 3
_QUESTION = (
    "Is it finished? Give your evidence in a sentence, and the one change that matters most."
)


@dataclass(frozen=True)
class _Member:
    name: str
    creed: str
    cares: tuple[str, ...]
    opposes: tuple[str, ...]
    objection: str


_MEMBERS = (
    _Member(
        "Minimalist", "You want one clear idea, few colours and room to breathe.",
        ("harmony", "balance", "focus", "noise", "jitter", "consonance"),
        ("detail", "space", "gaps"), "adding more would only crowd it",
    ),
    _Member(
        "Expressionist", "You want feeling: bold colour, energy and surprise.",
        ("contrast", "detail", "space", "colour", "motion", "loudness", "gaps", "pulse"),
        ("harmony", "consonance", "noise"), "taming it would take its life away",
    ),
    _Member(
        "Technician", "You want it to do what was asked, cleanly and for everyone.",
        ("subject", "framing", "legibility", "overflow", "words", "ground", "clipping", "key", "tempo"), (), "",
    ),
)  # fmt: skip


class Opinion(BaseModel):
    approves: bool
    evidence: str
    change: str


class Rejoinder(BaseModel):
    reply: str
    approves: bool
    backs: Literal["Minimalist", "Expressionist", "Technician"]


def convene(
    critique: Critique,
    evidence: Evidence,
    briefs: Sequence[str],
    gate: float,
    model: str | None = "none",
) -> Verdict:
    """With a model, each member is a branch of one conversation. With "none" they weigh the marks."""
    basis = "No model was used: each member weighed the measurements by its own priorities."
    if not critique.works:
        change = Change(str(critique.errors[0]), critique.errors[0].rule)
        stances = tuple(Stance(each.name, False, "It does not work.", change) for each in _MEMBERS)
        return Verdict(False, (change,), stances, "A piece that does not work is not discussed.")
    if model != "none" and (speaker := evaluator(model)):
        try:
            return replace(
                _debate(critique, evidence, briefs, model),
                basis=f"{speaker} spoke for each member.",
            )
        except GuardrailError:
            raise
        except ModelError as error:
            basis = f"{basis} The model failed: {error}"
    return replace(_weigh(critique, gate), basis=basis)


def _verdict(stances: list[Stance], changes: list[Change]) -> Verdict:
    accepted = 2 * sum(each.approves for each in stances) > len(stances)
    return Verdict(accepted, tuple(changes[:_MOST_CHANGES]), tuple(stances), "")


def _weigh(critique: Critique, gate: float) -> Verdict:
    marks, usual = critique.marks, current_weights()
    changes = {each.rule: Change(str(each), each.rule) for each in critique.findings}

    def concern(member: _Member, rule: str) -> float:
        is_theirs = rule in member.cares or (
            member is _MEMBERS[-1] and not any(rule in each.cares for each in _MEMBERS)
        )
        return usual.get(rule, 1) * (1.6 if is_theirs else 0.3 if rule in member.opposes else 0.7)

    def urgency(member: _Member, rule: str) -> float:
        return concern(member, rule) * (1 - marks.get(rule, 0.6))

    wanted = {
        member.name: max(
            (rule for rule in changes if rule not in member.opposes),
            key=lambda rule: urgency(member, rule),
            default=None,
        )
        for member in _MEMBERS
    }
    stances = []
    for member in _MEMBERS:
        score = score_of(marks, {rule: concern(member, rule) for rule in marks})
        cited = sorted((rule for rule in marks if rule in member.cares), key=marks.__getitem__)[:3]
        evidence = (
            ", ".join(f"{rule} {marks[rule]:.2f}" for rule in cited)
            or "nothing of mine is at stake"
        )
        own = wanted[member.name]
        replies = [
            f"Against the {name} on {rule}: {member.objection}."
            if rule in member.opposes
            else f"With the {name} on {rule}."
            for name, rule in wanted.items()
            if rule and name != member.name
        ]
        stances.append(
            Stance(
                member.name,
                score >= gate,
                f"I give it {score:.2f}: {evidence}.",
                changes[own] if own else None,
                " ".join(replies),
            )
        )
    order = sorted(changes, key=lambda rule: -sum(urgency(member, rule) for member in _MEMBERS))
    return _verdict(stances, [changes[rule] for rule in order])


def second_opinion(
    critique: Critique, evidence: Evidence, briefs: Sequence[str], model: str
) -> Verdict:
    """One strong model reads a draft and its measurements, in place of the board."""
    with conversation.thread(role="evaluator", model=model):
        conversation.system("You review a colleague's draft of a generative piece.")
        _present(critique, evidence, briefs, can_see=models.listed(model)[0].abilities.vision)
        conversation.data(evidence.source.code, "the draft's code")
        conversation.user(f"Does it meet the brief? {_QUESTION}")
        opinion = conversation.assistant(Opinion)
    change = Change(opinion.change) if opinion.change.strip() else None
    stance = Stance("Reviewer", opinion.approves, opinion.evidence, change)
    return Verdict(
        opinion.approves, (change,) if change else (), (stance,), f"{model} reviewed it."
    )


def _present(
    critique: Critique, evidence: Evidence, briefs: Sequence[str], *, can_see: bool
) -> None:
    opening = f"The brief was: {'; then '.join(briefs)}" if briefs else "This piece had no brief."
    if can_see:
        show(evidence, opening)
    else:
        conversation.user(opening)
    conversation.data(report_on(critique), "measurements of the piece")


def _debate(
    critique: Critique, evidence: Evidence, briefs: Sequence[str], model: str | None
) -> Verdict:
    def opine(member: _Member) -> Opinion:
        conversation.user(f"You are the {member.name}. {member.creed} {_QUESTION}")
        return conversation.assistant(Opinion)

    def answer(member: _Member) -> Rejoinder:
        conversation.user(
            f"You are the {member.name}. {member.creed} Answer the other two in a sentence, say whether you "
            "now approve, and back the member whose change matters most."
        )
        return conversation.assistant(Rejoinder)

    with conversation.thread(model=model), conversation.thread(role="evaluator"):
        conversation.system("You sit on a board of three critics of generative art.")
        _present(critique, evidence, briefs, can_see=can_see(model))
        opinions = conversation.branches(opine, _MEMBERS)
        said = (
            f"{member.name}: {each.evidence} Change: {each.change}"
            for member, each in zip(_MEMBERS, opinions, strict=True)
        )
        conversation.data("\n".join(said), "the members' opinions")
        rejoinders = conversation.branches(answer, _MEMBERS)
    stances = [
        Stance(
            member.name,
            last.approves,
            first.evidence,
            Change(first.change) if first.change.strip() else None,
            last.reply,
        )
        for member, first, last in zip(_MEMBERS, opinions, rejoinders, strict=True)
    ]
    backing = Counter(each.backs for each in rejoinders)
    ranked = sorted(stances, key=lambda each: -backing[each.member])
    return _verdict(stances, list(dict.fromkeys(each.change for each in ranked if each.change)))
