"""The critics of text."""

import re
from typing import NamedTuple

import numpy as np

from liminal_nb.core import Lettering

from ._critic import Critic, Mark, falling, place, rising
from ._evidence import Evidence, luminance
from ._wishes import Wishes

_SIDE = 512


class Faintest(NamedTuple):
    ratio: float
    text: Lettering
    where: str


def _settled(evidence: Evidence) -> list[Lettering]:
    """Each text where most of it shows, as words may be on their way in or out."""
    best: dict[str, Lettering] = {}
    for each in evidence.capture.inspection.lettering:
        if (
            each.picture < len(evidence.capture.frames)
            and each.shown >= best.get(each.text, each).shown - 0.01
        ):
            best[each.text] = each
    return list(best.values())


def _named(text: Lettering) -> tuple[str, str]:
    left, top, right, bottom = text.box
    return f"“{text.text[:30]}”", place((left + right) / 2, (top + bottom) / 2)


def faintest_text(evidence: Evidence) -> Faintest | None:
    """The text with the least WCAG contrast against what is behind it, at its clearest moment."""
    ratios: dict[str, Faintest] = {}
    for text in evidence.capture.inspection.lettering:
        if text.picture >= len(evidence.capture.frames) or text.size * _SIDE < 12:
            continue  # Thinner strokes are greyed by their edges, and cannot be measured.
        frame = evidence.capture.frames[text.picture]
        left, top, right, bottom = (
            (np.array(text.box) * np.tile(frame.shape[1::-1], 2)).round().astype(int)
        )
        step = 1 + (bottom - top) // 24
        if (
            patch := frame[max(top - 1, 0) : bottom + 1 : step, max(left - 1, 0) : right + 1 : step]
        ).size > 60:
            levels = luminance(patch)
            ratio = float((levels.max() + 0.05) / (levels.min() + 0.05))
            if text.text not in ratios or ratio > ratios[text.text].ratio:
                ratios[text.text] = Faintest(ratio, text, _named(text)[1])
    return min(ratios.values(), key=lambda each: each.ratio, default=None)


def _legibility(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if not (texts := [each for each in _settled(evidence) if each.shown > 0]):
        return None
    smallest = sorted(texts, key=lambda each: each.size)[len(texts) // 4]
    words, where = _named(smallest)
    marks = [
        Mark(
            rising(smallest.size * _SIDE - 3, 5),
            f"{words}, at {where}, is {smallest.size * _SIDE:.0f} px high in a picture of {_SIDE}. Set it larger.",
        )
    ]
    if faintest := faintest_text(evidence):
        marks.append(
            Mark(
                rising(faintest.ratio - 1, 2),
                f"{_named(faintest.text)[0]}, at {faintest.where}, has a contrast of {faintest.ratio:.1f} to 1. "
                "Make it lighter or darker than what is behind it.",
            )
        )
    return min(marks, key=lambda mark: mark.value)


def _overflow(evidence: Evidence, wishes: Wishes) -> Mark | None:
    if not (texts := _settled(evidence)):
        return None
    worst = min(texts, key=lambda each: each.shown)
    lost = float(
        np.average(
            [1 - each.shown for each in texts], weights=[len(each.text) + 1 for each in texts]
        )
    )
    words, where = _named(worst)
    # Text that scrolls by is meant to be cut.
    scrolls = (
        len(
            {
                round(each.shown, 2)
                for each in evidence.capture.inspection.lettering
                if each.text == worst.text
            }
        )
        > 2
    )
    return Mark(
        falling(lost, 1.2 if scrolls else 0.25),
        f"{1 - worst.shown:.0%} of {words} is cut off, at {where}. Make it smaller, or wrap it.",
    )


def _words(evidence: Evidence, wishes: Wishes) -> Mark | None:
    """Only text that is set as text can be read, so a piece with none is not judged."""
    lettering = evidence.capture.inspection.lettering
    if not (wishes.quoted and lettering):
        return None
    shown = re.sub(r"\W", "", "".join(each.text for each in lettering).casefold())
    asked = re.findall(r"\w+", wishes.quoted.casefold())[:8]
    missing = [word for word in asked if word not in shown]
    return Mark(
        1 - len(missing) / max(len(asked), 1),
        f"The brief quotes “{wishes.quoted[:60]}”, and {', '.join(missing)} is not in the picture. Set it as given.",
    )


CRITICS = (
    Critic("legibility", _legibility),
    Critic("overflow", _overflow),
    Critic("words", _words, of_the_brief=True),
)
