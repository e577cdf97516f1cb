"""Voice leading: the voicings of a run of chords that move least in all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from liminal_nb.core import InputError

from ._chord import Chord
from ._note import Note

Voicing = tuple[Note, ...]

# Steps above the root. The third and seventh say most about a chord, and the fifth least.
_IMPORTANCE = (2, 6, 0, 5, 1, 3, 4)
_WIDEST = 16
_DRIFT = 0.15
"""The cost of a semitone's distance from the middle of the range, against a semitone's move."""


def lead(chords: Sequence[Chord], voices: int, low: Note, high: Note) -> list[Chord]:
    options = {each: _voicings(each, voices, low, high) for each in chords}
    middle = (low.midi + high.midi) / 2
    # For each voicing of the latest chord, the cheapest way there: its cost and its steps back.
    layers: list[dict[Voicing, tuple[float, Voicing]]] = [{(): (0.0, ())}]
    for chord in chords:
        layer = {}
        for now in options[chord]:
            cost, before = min(
                (so_far + _movement(before, now), before)
                for before, (so_far, _) in layers[-1].items()
            )
            drift = abs(sum(each.midi for each in now) / voices - middle)
            layer[now] = cost + _DRIFT * drift, before
        layers.append(layer)
    path = [min(layers[-1], key=layers[-1].__getitem__)]
    for layer in reversed(layers[2:]):
        path.append(layer[path[-1]][1])
    return [replace(each, notes=notes) for each, notes in zip(chords, path[::-1], strict=True)]


def _movement(before: Voicing, now: Voicing) -> int:
    return sum(abs(old.midi - new.midi) for old, new in zip(before, now, strict=False))


def _voicings(chord: Chord, voices: int, low: Note, high: Note) -> list[Voicing]:
    def importance(tone: Note) -> float:
        distance = tone - chord.root
        altered_fifth = distance.steps % 7 == 4 and distance.semitones % 12 != 7
        return 1.5 if altered_fifth else _IMPORTANCE.index(distance.steps % 7)

    tones = sorted(chord, key=importance)[:voices]
    lowest = [tone.above(low - "m2") for tone in tones]
    places = [
        tone.octaves_up(count)
        for tone in lowest
        for count in range((high.midi - tone.midi) // 12 + 1)
    ]
    needed = {tone.name for tone in tones}
    spreads = [
        each for each in combinations(sorted(places), voices) if {n.name for n in each} == needed
    ]
    apart = [each for each in spreads if all(a.midi < b.midi for a, b in pairwise(each))]
    if not apart:
        raise InputError(
            f"{voices} voices of {chord} do not fit between {low} and {high}. Widen the range."
        )
    return [each for each in apart if each[-1].midi - each[0].midi <= _WIDEST] or apart
