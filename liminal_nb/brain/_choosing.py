"""Which techniques a brief asks for, and what it asks for that none can give."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from liminal_nb.critics import Wishes

from ._moods import MOODS
from ._retrieval import CLOSE, keywords, relevance
from ._techniques import Technique

_AS_GOOD = 0.04
_TASTE = 0.25
_MOST_WORDS = 40


@dataclass(frozen=True)
class Choice:
    technique: Technique
    close: bool


def ranked(
    library: Sequence[Technique], wishes: Wishes, random: Random, taste: str = ""
) -> list[Choice]:
    """The techniques that the brief does not turn down, the likeliest first. `taste` decides close calls."""
    library = welcome(library, wishes) or library
    scores = [0.0] * len(library)
    for concept, weight in wishes.concepts:
        scores = [a + weight * b for a, b in zip(scores, _scores(concept, library), strict=True)]
    enough = CLOSE * wishes.concepts[0][1]
    choices = [Choice(each, score >= enough) for each, score in zip(library, scores, strict=True)]
    # Quoted words want lettering, unless there is a subject that can carry them as a caption.
    captioned = any(each.close and "finish" in each.technique.slots for each in choices)
    wants_words = bool(wishes.quoted) and not captioned
    order = [
        score
        + _TASTE * liking
        + random.uniform(0, _AS_GOOD)
        + each.technique.letters * (1 if wants_words else 0 if each.close else -1)
        for each, score, liking in zip(choices, scores, _scores(taste, library), strict=True)
    ]
    return [choices[i] for i in sorted(range(len(library)), key=order.__getitem__, reverse=True)]


def welcome(library: Sequence[Technique], wishes: Wishes) -> list[Technique]:
    """Those that are not mainly something that the brief turns down."""
    refused = {word.removesuffix("s") for word in wishes.refused}
    wordless = refused & {"text", "word", "letter", "lettering", "type"}
    return [
        each
        for each in library
        if not refused & {tag.removesuffix("s") for tag in (each.name, *each.tags[:6])}
        if not (wordless and each.letters)
    ]


def layer(library: Sequence[Technique], wishes: Wishes, random: Random) -> Technique:
    """A ground or a finish: the one that the brief names, or else any that suits all subjects."""
    library = welcome(library, wishes) or [each for each in library if each.name == "plain"]
    words = {word.removesuffix("s") for word in keywords(wishes.subject)}
    named = [
        each
        for each in library
        if words & {tag.removesuffix("s") for tag in each.tags if tag != "any"}
    ]
    return random.choice(named or [each for each in library if "any" in each.tags] or library)


def beyond_reach(library: Sequence[Technique], wishes: Wishes) -> list[str]:
    """The brief's words that neither these techniques nor any palette has anything for."""
    documents = [*(each.description for each in library), *MOODS]
    words = keywords(wishes.topic)[:_MOST_WORDS]
    # Verbs and adverbs only say how, and the parameters see to that.
    things = (word for word in words if not word.endswith(("ing", "ly", "ed")) and word.isalpha())
    return [word for word in things if max(relevance(word, documents)) < CLOSE]


def _scores(query: str, library: Sequence[Technique]) -> list[float]:
    return relevance(
        query, [each.description for each in library], [each.terms for each in library]
    )
