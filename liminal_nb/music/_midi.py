"""Standard MIDI files, through mido."""

from __future__ import annotations

import math
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import accumulate, cycle
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from liminal_nb.core import InputError

from ._note import note
from ._phrase import USUAL_TEMPO, Phrase
from ._scale import scale
from ._stroke import DRUM_PART, Stroke

if TYPE_CHECKING:
    import mido

_TICKS = 480
_DRUM_CHANNEL = 9
_LARGEST_BYTES = 10 * 2**20


def as_midi(phrase: Phrase) -> mido.MidiFile:
    import mido

    def track(timed: list[tuple[float, Any]]) -> mido.MidiTrack:
        end = max([phrase.beats, *(beat for beat, _ in timed)])
        ticked = [(round(beat * _TICKS), each) for beat, each in timed]
        # A note ends before the next one starts, or the end would cut that one off.
        ticked.sort(key=lambda each: (each[0], each[1].type == "note_on"))
        ticked.append((round(end * _TICKS), mido.MetaMessage("end_of_track")))
        before = 0
        for tick, message in ticked:
            message.time, before = tick - before, tick
        return mido.MidiTrack(message for _, message in ticked)

    def named(kind: str, field: str, text: str) -> Any:
        return mido.MetaMessage(
            kind, **{field: text.encode("latin-1", "replace").decode("latin-1")}
        )

    # The format has three bytes for the microseconds in a beat.
    tempo = mido.MetaMessage("set_tempo", tempo=min(mido.bpm2tempo(phrase.tempo), 2**24 - 1))
    markers = [(beat, named("marker", "text", name)) for beat, name in phrase.sections]
    tracks = [track([(0, tempo), *markers])]
    channels = cycle(each for each in range(16) if each != _DRUM_CHANNEL)
    for name, strokes in phrase.parts.items():
        channel = _DRUM_CHANNEL if name == DRUM_PART else next(channels)
        timed: list[tuple[float, Any]] = [(0, named("track_name", "name", name))]
        for each in strokes:
            if not 0 <= each.note.midi <= 127:
                raise InputError(f"MIDI has no {each.note}. Keep the notes between C-1 and G9.")
            key = {"channel": channel, "note": each.note.midi}
            velocity = min(max(round(each.velocity * 127), 1), 127)
            timed.append((each.start, mido.Message("note_on", velocity=velocity, **key)))
            timed.append(
                (max(each.end, each.start + 1.5 / _TICKS), mido.Message("note_off", **key))
            )
        tracks.append(track(timed))
    return mido.MidiFile(ticks_per_beat=_TICKS, tracks=tracks)


def read_midi(path: str | PathLike[str]) -> Phrase:
    """The notes of a MIDI file, with a part for each track and channel, at its opening tempo."""
    import mido

    path = Path(path).expanduser()
    try:
        if path.stat().st_size > _LARGEST_BYTES:
            raise InputError(f"{path} is over {_LARGEST_BYTES >> 20} MB. Use a shorter MIDI file.")
        file = mido.MidiFile(path, clip=True)
    except InputError:
        raise
    except Exception as error:  # mido raises many kinds, and some of them bare.
        if cause := getattr(error, "strerror", None):
            raise InputError(f"Cannot read {path}: {cause}. Check the path.") from None
        raise InputError(
            f"{path} is not a whole MIDI file ({error or 'it ends early'}). Export it again."
        ) from None
    if file.ticks_per_beat <= 0 or file.type == 2:
        raise InputError(f"{path} has no one run of beats. Export it as MIDI type 0 or 1, in bars.")
    timed = [
        list(zip(accumulate(each.time / file.ticks_per_beat for each in track), track, strict=True))
        for track in file.tracks
    ]
    meta = sorted(
        (each for track in timed for each in track if each[1].is_meta), key=lambda each: each[0]
    )
    key = next((scale(each.key) for _, each in meta if each.type == "key_signature"), scale("C"))
    spelling = {each.midi % 12: each for each in key}
    flats = any(each.alteration < 0 for each in key)
    strokes = [
        Stroke(spelling.get(midi % 12, note(midi, flats=flats)).above(note(midi) - "m2"), *the_rest)
        for number, track in enumerate(timed)
        for midi, *the_rest in _played(track, file.tracks[number].name or f"track {number}")
    ]
    opening = min((each.start for each in strokes), default=0)
    tempos = [each.tempo for beat, each in meta if each.type == "set_tempo" and beat <= opening]
    return Phrase(
        tuple(strokes),
        round(max((track[-1][0] for track in timed if track), default=0), 6) or 1,
        round(mido.tempo2bpm(tempos[-1]), 2) if tempos and tempos[-1] else USUAL_TEMPO,
        tuple((beat, each.text) for beat, each in meta if each.type == "marker"),
    )


def _played(track: list[tuple[float, Any]], name: str) -> Iterator[Any]:
    """Each note's MIDI number, start, length, velocity and part."""
    notes = [each for each in track if each[1].type in ("note_on", "note_off")]
    channels = {each.channel for _, each in notes} - {_DRUM_CHANNEL}
    ends: dict[tuple[int, int], deque[list[float]]] = defaultdict(deque)
    started = []
    for beat, each in notes:
        held = ends[each.channel, each.note]
        if each.type == "note_on" and each.velocity:
            held.append([track[-1][0]])  # A note that is never let go lasts to the end.
            started.append((beat, each, held[-1]))
        elif held:
            held.popleft()[0] = beat
    for beat, each, (end,) in started:
        part = f"{name}, channel {each.channel + 1}" if len(channels) > 1 else name
        length = end - beat if not math.isclose(end, beat) else 1 / 16
        part = DRUM_PART if each.channel == _DRUM_CHANNEL else part
        yield each.note, round(beat, 6), round(length, 6), round(each.velocity / 127, 2), part
