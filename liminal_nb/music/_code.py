"""A phrase as a program for Strudel or Tone.js."""

import json
import math
import textwrap
from collections.abc import Callable, Sequence
from itertools import groupby

from ._phrase import Phrase
from ._stroke import BEATS_PER_BAR, DRUM_PART, DRUMS, Stroke

_TICKS = 480
Voice = list[tuple[int, int, list[Stroke]]]
"""Chords that do not overlap: the tick where each starts and ends, and its notes."""


def _tempo_line(phrase: Phrase) -> str:
    low, high = min(40, math.floor(phrase.tempo)), max(200, math.ceil(phrase.tempo))
    return f"const tempo = {phrase.tempo:g}; // {low}..{high}"


def _gain(strokes: Sequence[Stroke], phrase: Phrase) -> float:
    """Quieter for thick chords and many parts, so that the sum does not clip."""
    thickest = max(len(list(each)) for _, each in groupby(strokes, lambda each: each.start))
    return round(0.9 / math.sqrt(thickest * len(phrase.parts)), 2)


def as_strudel(phrase: Phrase) -> str:
    total, bars = round(phrase.beats * _TICKS), phrase.beats / BEATS_PER_BAR
    lines = [_tempo_line(phrase), f"setcpm(tempo / {BEATS_PER_BAR})", ""]
    for part, strokes in phrase.parts.items():
        for voice in _voices(strokes, total):
            names = _mini(voice, total, _names)
            line = f"$: s({names})" if part == DRUM_PART else f'$: note({names}).s("piano")'
            if len({each.velocity for each in strokes}) > 1:
                line += (
                    f"\n  .velocity({_mini(voice, total, lambda each: f'{each[0].velocity:g}')})"
                )
            else:
                line += f".velocity({strokes[0].velocity:g})"
            line += f".gain({_gain(strokes, phrase):g})" + f".slow({bars:.10g})" * (bars != 1)
            lines.append(line)
    return "\n".join(lines if phrase.strokes else [*lines, "$: silence"]) + "\n"


def _voices(strokes: Sequence[Stroke], total: int) -> list[Voice]:
    chords: dict[tuple[int, int], list[Stroke]] = {}
    for each in strokes:
        start = min(round(each.start * _TICKS), total - 1)
        end = min(max(round(each.end * _TICKS), start + 1), total)
        chords.setdefault((start, end), []).append(each)
    voices: list[Voice] = []
    for (start, end), chord in chords.items():
        if (free := next((each for each in voices if each[-1][1] <= start), None)) is None:
            voices.append(free := [])
        free.append((start, end, chord))
    return voices


def _names(chord: list[Stroke]) -> str:
    names = ",".join(each.drum or str(each.note) for each in chord)
    return f"[{names}]" if len(chord) > 1 else names


def _mini(voice: Voice, total: int, write: Callable[[list[Stroke]], str]) -> str:
    """The voice in mini-notation, where @ gives a step's share of the whole."""
    steps, reached = [], 0
    for start, end, chord in voice:
        steps += [("~", start - reached), (write(chord), end - start)]
        reached = end
    steps = [each for each in [*steps, ("~", total - reached)] if each[1]]
    unit = math.gcd(*(ticks for _, ticks in steps))
    text = " ".join(word + f"@{ticks // unit}" * (ticks > unit) for word, ticks in steps)
    return f'"{text}"' if len(text) < 70 else f"`\n{_wrapped(text)}`"


def _wrapped(text: str) -> str:
    return textwrap.fill(
        text, 92, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
    )


def as_tone(phrase: Phrase) -> str:
    lines = [
        _tempo_line(phrase),
        "const beat = 60 / tempo;",
        "Tone.getTransport().bpm.value = tempo;",
        "",
        "// Each note is [start, length, name, velocity], in beats.",
        "function play(synth, volume, notes) {",
        "  synth.toDestination().volume.value = volume;",
        "  const part = new Tone.Part((time, { length, name, velocity }) => {",
        "    synth.triggerAttackRelease(...(name ? [name] : []), length * beat, time, velocity);",
        "  }, notes.map(([start, length, name, velocity]) => ({ time: start * beat, length, name, velocity })));",
        f"  part.set({{ loop: true, loopEnd: {phrase.beats:.10g} * beat }}).start(0);",
        "}",
    ]
    for strokes in phrase.parts.values():
        volume = round(20 * math.log10(_gain(strokes, phrase)) - 7)
        for drum in dict.fromkeys(each.drum for each in strokes):
            synth, name, softer = _tone_drum(drum) if drum else ("PolySynth()", None, 0)
            # A drum has one voice, which cannot start twice at once.
            hits = {
                (round(each.start, 4), drum or each.note): each
                for each in strokes
                if each.drum == drum
            }
            notes = (
                [start, round(each.length, 4), name if drum else str(each.note), each.velocity]
                for (start, _), each in hits.items()
            )
            listed = ", ".join(json.dumps(each, separators=(",", ":")) for each in notes)
            lines += ["", f"play(new Tone.{synth}, {volume - softer}, [", _wrapped(listed), "]);"]
    return "\n".join([*lines, "", "Tone.getTransport().start();\n"])


def _tone_drum(drum: str) -> tuple[str, str | None, int]:
    """Its synth, its note if it has one, and how many decibels softer it is than the rest."""
    pitched = {
        "bd": "C1",
        "lt": "G1",
        "mt": "C2",
        "ht": "F2",
        "perc": "C3",
        "rim": "C4",
        "cb": "G4",
    }
    if drum in pitched:
        return "MembraneSynth()", pitched[drum], 0 if DRUMS[drum] == DRUMS["bd"] else 6
    decay = {"sd": 0.15, "cp": 0.1, "oh": 0.3, "cr": 0.9, "rd": 0.5}.get(drum, 0.04)
    return f"NoiseSynth({{ envelope: {{ decay: {decay}, sustain: 0 }} }})", None, 6
