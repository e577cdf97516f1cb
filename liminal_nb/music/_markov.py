from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from os import PathLike
from random import Random
from statistics import fmean

from liminal_nb.core import InputError, limits

from ._midi import read_midi
from ._note import Note, NoteLike
from ._phrase import Phrase, Playable, phrase
from ._stroke import DRUM_PART, Stroke

Step = tuple[Note, float]
"""A note, and the beats until the next."""

_GRID = 12
"""Steps in a beat. Played timing is rounded to these, or no two notes would ever be alike."""


def markov(
    source: Playable | str | PathLike[str] | Iterable[NoteLike],
    length: int = 32,
    *,
    order: int = 2,
    seed: int = 0,
) -> Phrase:
    """A new melody in the manner of some notes, a phrase or a MIDI file.

    Each note and its length follow the last `order` as they did somewhere in the source, which
    counts as a loop. Of several parts it learns the highest, and of a chord the top note.

    >>> len(markov("C D E C E F G E", 16, order=1, seed=3).notes)
    16
    """
    limits.whole_number("length", length, 1, limits.NOTES)
    limits.whole_number("order", order, 1, 4)
    random = Random(limits.whole_number("seed", seed, 0, limits.SEED))
    learned = _as_phrase(source)
    tune = _tune(learned)
    if len(tune) <= order:
        raise InputError(
            f"Order {order} needs more than {order} notes to learn from, and there are {len(tune)}."
        )
    looped = tune + tune[:order]
    followers: dict[tuple[Step, ...], list[Step]] = defaultdict(list)
    for start in range(len(tune)):
        followers[tuple(looped[start : start + order])].append(looped[start + order])
    steps = tune[:order]
    while len(steps) < length:
        steps.append(random.choice(followers[tuple(steps[-order:])]))
    strokes, beats = [], 0.0
    for note, lasts in steps[:length]:
        strokes.append(Stroke(note, beats, lasts))
        beats += lasts
    return replace(learned, strokes=tuple(strokes), beats=beats, sections=())


def _as_phrase(source: Playable | str | PathLike[str] | Iterable[NoteLike]) -> Phrase:
    if isinstance(source, Playable):
        return source.phrase()
    if isinstance(source, PathLike):
        return read_midi(source)
    if isinstance(source, str) and source.lower().endswith((".mid", ".midi")):
        return read_midi(source)
    return phrase(source)


def _tune(source: Phrase) -> list[Step]:
    parts = [strokes for name, strokes in source.parts.items() if name != DRUM_PART]
    most = max(map(len, parts), default=0)
    # A few high ornaments are not the tune.
    busy = (strokes for strokes in parts if len(strokes) * 8 >= most)
    highest = max(busy, key=lambda strokes: fmean(each.note.midi for each in strokes), default=[])
    tops: dict[int, Note] = {}
    for each in highest:
        start = round(each.start * _GRID)
        tops[start] = max(each.note, tops.get(start, each.note))
    end = max([round(each.end * _GRID) for each in highest[-1:]] + [max(tops, default=0) + 1])
    return [(tops[start], (next_ - start) / _GRID) for start, next_ in pairwise([*tops, end])]
