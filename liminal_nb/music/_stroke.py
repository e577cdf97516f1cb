from dataclasses import dataclass

from ._note import Note

DRUMS = {
    "bd": 36, "rim": 37, "sd": 38, "cp": 39, "hh": 42, "lt": 45, "oh": 46, "mt": 47, "cr": 49,
    "ht": 50, "rd": 51, "tb": 54, "cb": 56, "perc": 63, "sh": 70,
}  # fmt: skip
"""Strudel's drum names, and their General MIDI keys."""

DRUM_PART = "drums"
BEATS_PER_BAR = 4


@dataclass(frozen=True)
class Stroke:
    """One note, played once. Its start and length are in beats."""

    note: Note
    start: float
    length: float
    velocity: float = 0.8
    part: str = "melody"
    """In the part "drums", the note is a General MIDI key."""

    @property
    def end(self) -> float:
        return self.start + self.length

    @property
    def drum(self) -> str | None:
        """The name of the nearest drum, if it is a drum's."""
        if self.part != DRUM_PART:
            return None
        return min(DRUMS, key=lambda name: abs(DRUMS[name] - self.note.midi))
