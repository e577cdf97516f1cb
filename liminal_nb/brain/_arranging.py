"""The notes of a composed piece: one key, four bars of chords, a bass and a tune."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from liminal_nb import music
from liminal_nb.critics import Wishes
from liminal_nb.music import Note, Scale

_TONICS = ("C", "D", "Eb", "E", "F", "G", "A", "Bb")
_MOODS = {
    r"happy|joy\w*|bright|sunny|cheerful|uplifting|playful|hopeful|summer": ("major", "mixolydian"),
    r"sad|melanchol\w+|lonely|mournful|sombre|somber|rainy|wistful": ("minor",),
    r"dark|ominous|tense|sinister|menacing|spooky|horror": ("phrygian", "harmonic minor"),
    r"dream\w*|floating|magical|ethereal|wonder": ("lydian",),
    r"japanese|koto|zen": ("hirajoshi",),
    r"arabi\w+|flamenco|desert": ("phrygian dominant",),
}
# Steps above the tonic. Each has the chord that gives its mode away.
_ROUNDS = {
    "major": ((0, 5, 3, 4), (0, 4, 5, 3), (0, 2, 3, 4), (0, 3, 1, 4)),
    "minor": ((0, 5, 2, 6), (0, 3, 5, 4), (0, 6, 5, 6), (0, 0, 5, 3)),
    "dorian": ((0, 3, 0, 6), (0, 2, 3, 0), (0, 0, 6, 3)),
    "phrygian": ((0, 1, 0, 6), (0, 0, 3, 1)),
    "lydian": ((0, 1, 0, 4), (0, 1, 2, 1)),
    "mixolydian": ((0, 6, 3, 0), (0, 0, 4, 6)),
    "harmonic minor": ((0, 3, 5, 4), (0, 5, 3, 4)),
    "phrygian dominant": ((0, 1, 0, 6), (0, 3, 1, 0)),
}
_KEY_LINE = re.compile(r"^// In (?P<key>[A-G][#b]? [a-z][\w #]*)\.$", re.MULTILINE)
_NOTE = re.compile(r"(?<![\w#])[A-G](?:#{1,3}|b{1,3})?\d\b")


@dataclass(frozen=True)
class Arranger:
    """A template calls it with the modes that suit it, and the brief's own key comes first."""

    random: Random
    wishes: Wishes = field(default_factory=Wishes)

    def __call__(self, *modes: str, chord_size: int = 3) -> "Arrangement":
        moods = (
            each
            for words, each in _MOODS.items()
            if re.search(rf"\b(?:{words})\b", self.wishes.subject)
        )
        mode = self.wishes.mode or self.random.choice(next(moods, modes))
        key = music.scale(self.wishes.tonic or self.random.choice(_TONICS), mode)
        alike = (
            rounds
            for name, rounds in _ROUNDS.items()
            if music.SCALES[name] == music.SCALES[key.mode]
        )
        steps = self.random.choice(next(alike, ((0, 3, 0, len(key) - 1), (0, 0, 2, 3))))
        return Arrangement(key, steps, chord_size, self.random)


@dataclass(frozen=True)
class Arrangement:
    """Each property and method gives one entry for each bar."""

    key: Scale
    steps: Sequence[int]
    chord_size: int
    random: Random

    @cached_property
    def _progression(self) -> music.Progression:
        return music.progression(self.key.chord(step, self.chord_size) for step in self.steps)

    @cached_property
    def chords(self) -> list[list[Note]]:
        voiced = self._progression.voiced(self.chord_size, low="F3", high="D5")
        return [list(each) for each in voiced]

    @property
    def roots(self) -> list[Note]:
        return self._progression.bass(low="A1").notes

    def arpeggios(self, pattern: str, steps: int) -> list[list[Note]]:
        chords = (music.Chord(tuple(each), each[0]) for each in self.chords)
        return [each.arpeggio(pattern, octaves=2, step=1, beats=steps).notes for each in chords]

    def hits(self, pulses: float, steps: int, rotate: int = 0) -> str:
        """One bar of a Euclidean rhythm, in mini-notation."""
        rhythm = music.euclid(min(max(round(pulses), 1), steps), steps, rotate)
        return " ".join("x" if each else "~" for each in rhythm)

    def tune(self, pulses: float, steps: int = 8) -> list[list[Note | str]]:
        """A motif that follows the chords, with an answer that comes to rest. `~` is a rest."""
        rhythm = music.euclid(min(max(round(pulses), 1), steps), steps)
        motif = [self.random.choice((-2, -1, -1, 1, 1, 2)) for _ in rhythm]
        octave = len(self.key) * (self.key.tonic.midi < 66)
        bars, place = [], octave
        for number, root in enumerate(self.steps):
            tones = [
                root + third + len(self.key) * up for third in (0, 2, 4) for up in range(-2, 3)
            ]
            home = (place + 2 * octave) / 3
            place = min(tones, key=lambda tone, home=home: abs(tone - home))  # type: ignore[misc]
            bar: list[Note | str] = []
            for step, hit in enumerate(rhythm):
                resting = number == len(self.steps) - 1 and step > steps // 2
                bar.append(self.key.up(place) if hit and not resting else "~")
                place += hit * motif[step] * (-1 if number % 2 else 1)
                place = min(max(place, octave - 4), octave + 5)
            bars.append(bar)
        return bars


def key_of(code: str) -> Scale | None:
    """That of a composed piece."""
    return music.scale(line["key"]) if (line := _KEY_LINE.search(code)) else None


def in_key(code: str, wishes: Wishes) -> str:
    """A composed piece with its notes moved to the key that the wishes name."""
    if not (wishes.mode and (line := _KEY_LINE.search(code))):
        return code
    old = music.scale(line["key"])
    tonic = music.note(wishes.tonic or old.tonic.name).above(old.tonic - 6)
    new = music.scale(tonic, wishes.mode)

    def moved(found: re.Match[str]) -> str:
        note = music.note(found[0])
        if len(old) == len(new) and note.name in (names := [each.name for each in old]):
            step = names.index(note.name)
            return str(new[step].octaves_up(note.octave - old[step].octave))
        return str(new.quantize(note.midi + new.tonic.midi - old.tonic.midi))

    return _NOTE.sub(moved, code).replace(line[0], f"// In {new.name}.")
