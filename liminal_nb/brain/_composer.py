"""Builds a piece from the technique library, with no model."""

import re
from dataclasses import dataclass
from random import Random

from liminal_nb import domains
from liminal_nb.core import Brief, InputError
from liminal_nb.critics import Wishes

from ._retrieval import relevance
from ._techniques import techniques
from ._tuning import STEP, retune, within

_JITTER = 0.15


@dataclass(frozen=True)
class Composition:
    code: str
    note: str


def compose(brief: Brief, random: Random) -> Composition:
    domain, wishes = domains.registry[brief.domain], Wishes.read(brief.text)
    library = techniques(domain.name)
    if not library:
        raise InputError(f"Without a model, Liminal cannot write {domain.title}. Name a model.")
    scores = relevance(wishes.subject, [technique.tags for technique in library])
    closest = [each for each, score in zip(library, scores, strict=True) if score == max(scores)]
    technique = random.choice(closest)

    code = technique.code(random, STEP**wishes.density, _words(brief.text))
    parameters = domain.parameters(code)
    varied = {
        each.name: within(each, _varied(each.name, float(each.value), each.high, random))
        for each in parameters
        if each.high is not None
    }
    code = domains.with_values(code, parameters, varied)
    note = f"Composed from the {technique.name} technique."
    if max(scores) == 0:
        note = f"No technique is close to this subject, so this is {technique.name} instead."
    return Composition(retune(code, domain, wishes, random, recolour=True), note)


def _words(text: str) -> str:
    """What a piece with lettering should say: the words in quotes, or else the brief's first."""
    quoted = re.search(r'["\u201c](.+?)["\u201d]', text)
    return (
        " ".join(
            (quoted[1] if quoted else re.split(r"[,.;\n]", text.strip(",.; "))[0]).split()[:8]
        )[:80]
        or text[:80]
    )


def _varied(name: str, value: float, high: float, random: Random) -> float:
    return (
        random.uniform(0, high)
        if name == "seed"
        else value * random.uniform(1 - _JITTER, 1 + _JITTER)
    )
