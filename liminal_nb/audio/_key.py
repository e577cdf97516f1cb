import numpy as np

from ._decoding import Samples

# Krumhansl and Kessler's ratings of how well each note fits a key
_PROFILES = {
    "major": (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88),
    "minor": (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17),
}
TONICS = {
    "major": ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"),
    "minor": ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"),
}
_SUREST_OF_NOISE = 0.2
"""How unevenly noise and drums spread over the twelve notes, at most."""


def key_of(chroma: Samples) -> str | None:
    """The major or minor key whose profile is most like the sound's, if it has notes at all."""
    notes = chroma.sum(axis=0, dtype=np.float64)
    if notes.std() <= _SUREST_OF_NOISE * notes.mean():
        return None
    fits = {
        f"{TONICS[mode][tonic]} {mode}": np.corrcoef(notes, np.roll(profile, tonic))[0, 1]
        for mode, profile in _PROFILES.items()
        for tonic in range(12)
    }
    return max(fits, key=fits.__getitem__)
