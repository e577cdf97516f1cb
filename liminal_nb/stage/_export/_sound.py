"""A piece's sound as samples, and as notes."""

from pathlib import Path

from liminal_nb import audio, core, music
from liminal_nb.core import ExportError, Played

from .._darkroom import Framing
from .._rig import SAMPLE_RATE
from .._take import Take
from ._order import Order
from ._reel import ensure_worked, sound

_LEAD_IN = 0.12


def write_wav(order: Order, path: Path) -> None:
    with path.open("wb") as file:
        core.write_wav(file, sound(order, path.parent.parent), SAMPLE_RATE)


def write_mp3(order: Order, path: Path) -> None:
    samples = sound(order, path.parent.parent)
    seconds = (
        samples[start : start + SAMPLE_RATE].clip(-1, 1)
        for start in range(0, len(samples), SAMPLE_RATE)
    )
    path.write_bytes(audio.mp3(seconds, SAMPLE_RATE, 2))


def write_midi(order: Order, path: Path) -> None:
    take = Take(order.source, Framing(None), doing="Recording", overrun=2 * _LEAD_IN)
    list(take.run(None, lambda _: None))
    ensure_worked(take)
    if not (score := take.score) or not score.notes:
        raise ExportError(
            "Nothing was saved, as no instrument played a note. Bare oscillators and players have "
            "none: save those as .wav."
        )
    per_second = score.tempo / 60
    # Tone.js starts its transport a moment late, which would put every note off the grid.
    lead_in = first if (first := min(each.start for each in score.notes)) < _LEAD_IN else 0

    def stroke(played: Played) -> music.Stroke:
        key = music.DRUMS.get(played.drum or "", music.DRUMS["perc"])
        return music.Stroke(
            music.note(key if played.drum else min(max(round(played.midi), 0), 127)),
            (played.start - lead_in) * per_second,
            min(played.length, take.seconds + lead_in - played.start) * per_second,
            played.velocity,
            "drums" if played.drum else played.part,
        )

    strokes = [stroke(each) for each in score.notes if each.start - lead_in < take.seconds - 1e-4]
    music.Phrase(tuple(strokes), take.seconds * per_second, score.tempo).to_midi().save(path)
