"""Phrases as piano rolls and rhythms as circles, in SVG."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from liminal_nb import music
from liminal_nb.music import Phrase, Rhythm, Stroke

WIDTH = 720
ROLL_LEFT, ROLL_RIGHT = 44, 12
CIRCLE_SIDE = 300

_COLOURS = ("#7cc4f2", "#f2c46b", "#f2836b", "#b79cf2", "#8fe0b0", "#f29cc8")
_GROUND, _LINE, _QUIET = "#14161f", "#2a2e40", "#9093a3"
_MOST_DRAWN = 4000
_TOP = 44


def _svg(width: int, height: float, label: str, parts: Iterator[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height:.0f}" role="img" '
        f'aria-label="{escape(label)}" font-family="system-ui,sans-serif" font-size="10" fill="{_QUIET}">'
        f'<rect width="100%" height="100%" rx="6" fill="{_GROUND}"/>{"".join(parts)}</svg>'
    )


def _box(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{fill}"{more}/>'


def _text(x: float, y: float, text: str, more: str = "") -> str:
    printable = "".join(filter(str.isprintable, text))
    return f'<text x="{x:.1f}" y="{y:.1f}"{more}>{escape(printable)}</text>'


def _legend(names: Sequence[str], x: float, y: float) -> Iterator[str]:
    for name, colour in zip(names, _COLOURS, strict=False):
        yield f'<circle cx="{x + 4}" cy="{y - 3.5}" r="3.5" fill="{colour}"/>'
        yield _text(x + 12, y, name[:14])
        x += 24 + 5.6 * len(name[:14])


def piano_roll(phrase: Phrase) -> str:
    strokes = phrase.strokes[:_MOST_DRAWN]
    beats = strokes[-1].end if len(phrase.strokes) > _MOST_DRAWN else phrase.beats
    pitches = [each.note.midi for each in strokes if not each.drum]
    drums = sorted({each.drum for each in strokes if each.drum}, key=music.DRUMS.__getitem__)
    keys = range(max(pitches) + 1, min(pitches) - 2, -1) if pitches else range(0)
    row = max(3.5, min(11, 230 / max(len(keys), 1)))
    bottom = _TOP + row * len(keys) + 13 * len(drums)
    span = WIDTH - ROLL_LEFT - ROLL_RIGHT

    def x(beat: float) -> float:
        return ROLL_LEFT + span * min(beat / beats, 1)

    def top_and_height(stroke: Stroke) -> tuple[float, float]:
        if stroke.drum:
            return bottom - 13 * drums.index(stroke.drum) - 11, 9
        return _TOP + row * (keys.start - stroke.note.midi), row - 0.6

    def parts() -> Iterator[str]:
        yield from _legend(list(phrase.parts), ROLL_LEFT, 18)
        shown = f"first {beats:.0f} of " * (beats != phrase.beats)
        about = f"{shown}{phrase.beats:g} beats · {phrase.tempo:g} bpm"
        yield _text(WIDTH - ROLL_RIGHT, 18, about, ' text-anchor="end"')
        for place, midi in enumerate(keys):
            if music.note(midi % 12).alteration:
                yield _box(ROLL_LEFT, _TOP + row * place, span, row, "#191c28")
        every = 1 if beats <= 32 else 4 * math.ceil(beats / 128)
        for beat in range(0, math.floor(beats) + 1, every):
            yield _box(x(beat), _TOP, 1, bottom - _TOP, "#1f2231" if beat % 4 else _LINE)
        for start, name in phrase.sections:
            yield _box(x(start), _TOP - 15, 1, bottom - _TOP + 15, _QUIET) + _text(
                x(start) + 5, _TOP - 6, name
            )
        labelled = -math.inf
        for stroke in sorted(strokes, key=lambda each: top_and_height(each)[0]):
            top, height = top_and_height(stroke)
            if top - labelled >= 10:
                labelled, name = top, stroke.drum or str(stroke.note)
                yield _text(ROLL_LEFT - 7, top + height / 2 + 3.3, name, ' text-anchor="end"')
        colours = {name: _COLOURS[i % len(_COLOURS)] for i, name in enumerate(phrase.parts)}
        for stroke in strokes:
            top, height = top_and_height(stroke)
            width = min(max(x(stroke.end) - x(stroke.start) - 1.2, 1.2), 7 if stroke.drum else span)
            look = f' rx="2" opacity="{min(0.35 + 0.8 * stroke.velocity, 1):.2f}"'
            yield _box(x(stroke.start) + 0.6, top, width, height, colours[stroke.part], look)

    return _svg(WIDTH, bottom + 14, f"A piano roll of {len(phrase.strokes)} notes", parts())


def circle(rhythms: Sequence[Rhythm]) -> str:
    centre = CIRCLE_SIDE / 2

    def parts() -> Iterator[str]:
        for index, rhythm in enumerate(rhythms):
            colour = _COLOURS[index % len(_COLOURS)]
            radius = 112 - index * min(28, 90 / len(rhythms))
            size = min(6.5, 2.6 * radius / len(rhythm))
            turns = [
                (i + i % 2 * (2 * rhythm.swing_ratio - 1)) / len(rhythm) for i in range(len(rhythm))
            ]
            places = [
                (
                    centre + radius * math.sin(math.tau * turn),
                    centre - radius * math.cos(math.tau * turn),
                )
                for turn in turns
            ]
            hits = " ".join(
                f"{x:.1f},{y:.1f}" for (x, y), hit in zip(places, rhythm, strict=True) if hit
            )
            yield f'<circle cx="{centre}" cy="{centre}" r="{radius}" fill="none" stroke="{_LINE}"/>'
            yield f'<polygon points="{hits}" fill="{colour}" fill-opacity=".09" stroke="{colour}" stroke-opacity=".6"/>'
            for (x, y), hit in zip(places, rhythm, strict=True):
                look = (
                    f'r="{size:.1f}" fill="{colour}"'
                    if hit
                    else f'r="{size / 2.2:.1f}" fill="#4a4f68"'
                )
                yield f'<circle cx="{x:.1f}" cy="{y:.1f}" {look}/>'
        yield from _legend(
            [f"{sum(each)} in {len(each)}" for each in rhythms], 12, CIRCLE_SIDE - 10
        )

    return _svg(CIRCLE_SIDE, CIRCLE_SIDE, "A rhythm, clockwise from the top", parts())
