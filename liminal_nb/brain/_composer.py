"""Builds a piece from the technique library, with no model."""

import re
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from liminal_nb import domains
from liminal_nb.core import Brief, InputError, emit
from liminal_nb.critics import Wishes
from liminal_nb.domains import Domain

from . import _choosing, _parts, _retrieval
from ._arranging import Arranger, key_of
from ._seeds import sown
from ._techniques import Page, Technique, data_techniques, techniques
from ._tuning import STEP, dials_left_free, with_numbers, with_palette, within

_JITTER = 0.12
_MOST_TRIES = 20
_LAYERS = {"ground": "grounds", "finish": "finishes"}


@dataclass(frozen=True)
class Composition:
    code: str
    note: str


def compose(
    brief: Brief, random: Random, *, rank: int = 0, using: Technique | None = None, bias: str = ""
) -> Composition:
    """A piece from the likeliest technique or, with `rank`, from one further down, or `using` one.

    It leans toward the words of `bias` wherever the brief says nothing.
    """
    domain, wishes = domains.registry[brief.domain], Wishes.read(brief.text)
    emit("retrieval", method=_retrieval.method())
    brief, wishes = sown(brief, wishes, domain)
    leaning = replace(wishes, **dials_left_free(wishes, bias))
    for further in range(_MOST_TRIES if wishes.most_lines else 1):
        made = [
            _build(domains.registry[name], brief, leaning, random, using or rank + further, bias)
            for name in domain.made_of or [domain.name]
        ]
        code = domain.joined([each.code for each in made])
        if (
            wishes.most_lines
            and len((code := _compact(code, domain)).splitlines()) <= wishes.most_lines
        ):
            break
    note = _account(made, domain, wishes)
    if brief.canvas.data and not data_techniques(domain.name, brief.canvas):
        note += " It does not use your data: without a model, only p5 can show a table, array, image or sound."
    return Composition(code, note)


def _compact(code: str, domain: Domain) -> str:
    """Without empty lines and lines of comment."""
    return re.sub(r"(?m)^\s*(?://.*)?\n", "", code) if domain.is_code(code) else code


def _account(made: list["_Built"], domain: Domain, wishes: Wishes) -> str:
    """What was made, and what of the brief was beyond reach."""
    used = " and ".join(each.used for each in made)
    library = [technique for each in made for technique in each.library]
    letters = any(each.letters for each in made)
    # Where nearly every technique sets words, the brief's own words are the piece.
    spelled_out = letters and 2 * sum(each.letters for each in library) > len(library)
    missing = [] if spelled_out else _choosing.beyond_reach(library, wishes)
    things = " or ".join(f"“{word}”" for word in missing[:3])
    if missing and not any(each.close or (each.letters and wishes.quoted) for each in made):
        return f"No technique is close to {things}, so this is {used} instead. A model can make it."
    note = f"Composed from {used}."
    if missing and not domain.musical:
        note += f" No technique knows {things}, though a model would."
    if wishes.quoted and not letters and not domain.musical:
        note += f" It cannot set the quoted words in {domain.title} without a model."
    return note


@dataclass(frozen=True)
class _Built:
    code: str
    used: str
    close: bool
    letters: bool
    library: list[Technique]


def _build(
    domain: Domain, brief: Brief, wishes: Wishes, random: Random, which: int | Technique, bias: str
) -> _Built:
    if not (library := data_techniques(domain.name, brief.canvas) or techniques(domain.name)):
        raise InputError(f"Without a model, Liminal cannot write {domain.title}. Name a model.")
    choices = _choosing.ranked(library, wishes, random, Wishes.read(bias).topic)
    choice = (
        choices[which % len(choices)] if isinstance(which, int) else _choosing.Choice(which, True)
    )
    subject, layers = choice.technique, _layers_for(choice.technique, wishes, random)
    given = {
        "density": STEP**wishes.density,
        "scale": 1.35**wishes.scale,
        "words": _words(brief.text, wishes),
        "bound": brief.canvas.data,
        "page": Page.of(brief.canvas),
        "moving": wishes.moving or bool(wishes.pace),
        "arrange": _once(Arranger(random, wishes)),
    }
    code = subject.code(random, layers, **given)
    if domain.musical:
        code = _with_parts_asked_for(
            code, [each.technique for each in choices], wishes, random, given
        )
    code = with_numbers(_varied(code, domain, random), domain, wishes)
    code = with_palette(code, domain, wishes, random, brief.canvas.palette)
    extras = [f"{each.name} {slot}" for slot, each in layers.items() if each.name != "plain"]
    used = f"the {subject.name} technique" + f" ({', '.join(extras)})" * bool(extras)
    letters = any(each.letters for each in (subject, *layers.values()))
    known = [each for folder in _LAYERS.values() for each in techniques(domain.name, folder)]
    return _Built(code, used, choice.close, letters, [*library, *known])


def _layers_for(subject: Technique, wishes: Wishes, random: Random) -> dict[str, Technique]:
    layers = {}
    for slot in (each for each in _LAYERS if each in subject.slots):
        library = techniques(subject.domain, _LAYERS[slot])
        captions = [
            each for each in library if each.letters and wishes.quoted and not subject.letters
        ]
        layers[slot] = captions[0] if captions else _choosing.layer(library, wishes, random)
    return layers


def _once(arranger: Arranger) -> Any:
    """Parts that are borrowed from other techniques get the same key and chords."""
    made: list[Any] = []

    def arrange(*modes: str, **options: int) -> Any:
        made.append(replace(made[0], **options) if made else arranger(*modes, **options))
        return made[-1]

    return arrange


def _with_parts_asked_for(
    code: str, library: list[Technique], wishes: Wishes, random: Random, given: dict[str, Any]
) -> str:
    for name in _parts.named_in(wishes.subject):
        others = (_parts.parts_of(each.code(random, **given)).get(name) for each in library)
        if name not in _parts.parts_of(code) and (part := next(filter(None, others), None)):
            code = _parts.with_part(code, part)
    return _parts.without(code, wishes.refused)


def with_more_parts(code: str, domain: Domain, wishes: Wishes, random: Random) -> str:
    """Composed music with the parts that the wishes name and that it lacks, in its own key."""
    if not (key := key_of(code)) or not _parts.parts_of(code):
        return code
    arrange = _once(Arranger(random, Wishes(tonic=key.tonic.name, mode=key.mode)))
    library = techniques((domain.made_of or [domain.name])[0])
    return _with_parts_asked_for(code, library, wishes, random, {"arrange": arrange})


def _words(text: str, wishes: Wishes) -> str:
    """What a piece with lettering says: the words in quotes, or else the brief's subject."""
    opening = re.split(r"[,.;\n]", text.strip(",.; "))[0]
    subject = re.split(r"\b(?:about|saying|says|reading|called|titled)\s+(?=\w)", opening)[-1]
    words = (wishes.quoted or " ".join(subject.split()[:6]) or text).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:120] or "…"


def _varied(code: str, domain: Domain, random: Random) -> str:
    numbers = [each for each in domain.parameters(code) if each.high and each.name != "volume"]
    values = {
        each.name: within(
            each,
            random.uniform(0, each.high or 0)
            if each.name == "seed"
            else float(each.value)
            * random.uniform(1 - _JITTER, 1 + _JITTER) ** (0.4 if each.name == "tempo" else 1),
        )
        for each in numbers
    }
    return domains.with_values(code, numbers, values)
