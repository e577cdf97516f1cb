"""The artist's firm constraints. A critic marks a piece down, and a broken commitment refuses it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from liminal_nb import music
from liminal_nb.domains import Domain

from ._colour import other_hues
from ._evidence import Evidence
from ._hearing import strays
from ._wishes import COLOURS, Wishes

# Only the plain words. "Silver" or "black ink" leave room for colour.
_ONE_HUE = re.compile(r"\b(?:monochrom\w*|gr[ae]yscale|black[ -](?:and|&)[ -]white)\b")
_IN_COLOUR = re.compile(r"\b(?:in|add|some|full|with|more) colou?rs?\b")
_TEXT = r"(?:text|words|letters|lettering|title|caption|labels?)"
_NEW_PITCH = re.compile(r"\b(?:transpos\w+|modulat\w+|key|semitones?|atonal|chromatic)\b")
_ANY_LENGTH = re.compile(r"\b(?:any length|line limit|as long as)\b")


@dataclass(frozen=True)
class Commitment:
    words: str
    breach: Callable[[Evidence], str | None] = field(compare=False)
    """What was measured, if that breaks it."""


def commitments(briefs: Sequence[str], domain: Domain) -> list[Commitment]:
    """Those that stand after a brief and its refinements. Only words about one replace or lift it."""
    standing: dict[str, Commitment | None] = {}
    for count, text in enumerate(briefs, 1):
        wishes, words = Wishes.read(text), re.sub(r'"[^"]*"', "", text.lower())
        if wishes.most_lines:
            within = partial(_length, wishes.most_lines)
            standing["length"] = Commitment(f"at most {wishes.most_lines} lines of code", within)
        elif _ANY_LENGTH.search(words):
            standing["length"] = None
        if domain.musical and (wishes.mode or _NEW_PITCH.search(words)):
            so_far = Wishes.after(briefs[:count])
            key = music.scale(so_far.tonic, so_far.mode) if wishes.mode and so_far.tonic else None
            standing["key"] = Commitment(f"in {key.name}", partial(_key, key)) if key else None
        if domain.takes_colour and not domain.musical:
            standing |= _of_the_picture(wishes, words)
    return [each for each in standing.values() if each]


def _of_the_picture(wishes: Wishes, words: str) -> Iterator[tuple[str, Commitment | None]]:
    def forbids(thing: str) -> bool:
        others = r"(?:[\w-]+(?:,| n?or|, n?or) ){0,4}"
        return bool(
            re.search(
                rf"\b(?:no|without|never) (?:any |more )?{others}{thing}\b(?! *[\w-]+s\b)", words
            )
        )

    if (_ONE_HUE.search(wishes.subject) or forbids("colou?rs?")) and len(wishes.colours) < 2:
        yield "hues", Commitment("monochrome", _one_hue)
    elif (
        wishes.colours
        or wishes.many_colours
        or _IN_COLOUR.search(wishes.subject)
        or _ONE_HUE.search(words)
    ):
        yield "hues", None
    if forbids(_TEXT) and not wishes.quoted:
        yield "text", Commitment("no text", _wordless)
    elif wishes.quoted or re.search(rf"\b{_TEXT}\b", wishes.subject):
        yield "text", None
    yield from ((name, None) for name in wishes.colours)
    for name in filter(forbids, wishes.refused_colours):
        yield name, Commitment(f"no {name}", partial(_without, name))


def _length(most: int, evidence: Evidence) -> str | None:
    lines = len(evidence.source.code.strip().splitlines())
    return f"It has {lines} lines." if lines > most else None


def _key(key: music.Scale, evidence: Evidence) -> str | None:
    if not (evidence.audible and evidence.notes.any()):
        return None
    # Minor keys raise their seventh, and any key has passing notes. Overtones look like notes too.
    leading = [music.note(key[0].midi + 11)] * key.name.endswith("minor")
    share, names = strays(evidence, [*key, *leading])
    too_many = share > (0.15 if evidence.capture.score else 0.45)
    return f"{share:.0%} of its notes ({names}) are outside the key." if too_many else None


def _one_hue(evidence: Evidence) -> str | None:
    # Either by much colour, or by a few strong marks
    coloured = evidence.shows and other_hues(evidence) > min(
        0.008, 0.0004 + 0.25 * evidence.hues.sum()
    )
    return "It has several hues." if coloured else None


def _wordless(evidence: Evidence) -> str | None:
    shown = [each.text for each in evidence.capture.inspection.lettering if each.shown > 0]
    return f"It shows “{shown[0][:30]}”." if shown else None


def _without(name: str, evidence: Evidence) -> str | None:
    if not evidence.shows:
        return None
    _, chroma, hue = COLOURS[name]
    alike = (np.abs((evidence.hue - hue + 180) % 360 - 180) < 14) & (evidence.chroma > 0.6 * chroma)
    return f"{alike.mean():.0%} of the picture is {name}." if alike.mean() > 0.01 else None
