"""Alt text, from what was measured."""

from collections.abc import Sequence

import numpy as np

from liminal_nb.core import Critique

from ._critic import place
from ._evidence import Evidence, oklab
from ._wishes import COLOURS, name_of_hue


def describe(evidence: Evidence) -> str:
    sentences = [_picture(evidence)] if evidence.shows else []
    if words := " ".join(
        dict.fromkeys(
            each.text for each in evidence.capture.inspection.lettering if len(each.text) > 1
        )
    ):
        sentences.append(f"It reads: {words[:120]}.")
    if evidence.audible:
        score = evidence.capture.score
        sentences.append(
            f"Music at {score.tempo:.0f} bpm." if score and score.notes else "It has sound."
        )
    return " ".join(sentences)


def report_on(critique: Critique) -> str:
    """What was measured, for a model to read."""
    marks = ", ".join(f"{name} {mark:.2f}" for name, mark in critique.marks.items())
    return "\n".join(
        [critique.description, f"Marks from 0 to 1: {marks}.", *map(str, critique.findings)]
    )


def names_of_colours(colours: Sequence[str]) -> list[str]:
    """The nearest word for each `#rrggbb`, with no word twice."""
    words = {
        **COLOURS,
        "black": (0.1, 0, 0),
        "charcoal": (0.32, 0, 0),
        "grey": (0.62, 0, 0),
        "white": (0.97, 0, 0),
    }
    light, chroma, hue = np.array(list(words.values())).T
    known = np.column_stack(
        [light / 2, chroma * np.cos(np.radians(hue)), chroma * np.sin(np.radians(hue))]
    )
    lab = oklab(np.array([list(bytes.fromhex(each[1:])) for each in colours], np.uint8)) * (
        0.5,
        1,
        1,
    )
    return list(
        dict.fromkeys(list(words)[np.linalg.norm(known - each, axis=1).argmin()] for each in lab)
    )


def _picture(evidence: Evidence) -> str:
    lightness = float(evidence.lab[..., 0].mean())
    tone = "dark " if lightness < 0.4 else "light " * (lightness > 0.75)
    strongest = (each for each in np.argsort(-evidence.hues)[:4] if evidence.hues[each] > 0.0005)
    names = list(dict.fromkeys(name_of_hue(10 * each + 5) for each in strongest))[:2]
    weight = evidence.weight
    x, y = (each.argmax() / len(each) for each in (weight.sum(0), weight.sum(1)))
    how = "fills the canvas" if evidence.marked.mean() > 0.45 else f"is busiest at {place(x, y)}"
    return f"A {tone}{'moving' if evidence.moves else 'still'} picture in {' and '.join(names) or 'greys'} that {how}."
