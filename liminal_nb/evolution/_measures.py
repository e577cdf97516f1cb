"""The behaviours that an archive can be laid out by. Each runs from 0 to 1."""

from collections.abc import Callable, Sequence

import numpy as np

from liminal_nb.core import Capture, InputError, unknown
from liminal_nb.critics import Evidence

Measure = str | Callable[[Capture], float]


def _symmetry(evidence: Evidence) -> float:
    light = evidence.lab[..., 0] - evidence.lab[..., 0].mean()
    return max(
        float((light * np.flip(light, axis)).sum() / (np.square(light).sum() + 1e-9))
        for axis in (0, 1)
    )


def _brightness(evidence: Evidence) -> float:
    """The spectrum's centre, from 100 Hz to 6.4 kHz in octaves."""
    mono = evidence.capture.audio.mean(axis=0)
    size, hertz = (
        np.abs(np.fft.rfft(mono)),
        np.fft.rfftfreq(len(mono), 1 / evidence.capture.sample_rate),
    )
    return float(np.log2(size @ hertz / size.sum() / 100) / 6)


def _note_density(evidence: Evidence) -> float:
    """From none to 32 a second."""
    capture = evidence.capture
    notes = len(capture.score.notes) if capture.score else capture.notes
    return float(np.sqrt(notes * capture.sample_rate / capture.audio.shape[1] / 32))


_OF_PICTURES: dict[str, Callable[[Evidence], float]] = {
    # Few pictures that anyone would want are more vivid than this.
    "colourfulness": lambda evidence: float(evidence.chroma.mean()) / 0.16,
    "density": lambda evidence: float(np.sqrt(evidence.marked.mean())),
    "lightness": lambda evidence: float(evidence.lab[..., 0].mean()),
    "motion": lambda evidence: (
        float(np.sqrt(evidence.changes.mean())) if len(evidence.changes) else 0
    ),
    "symmetry": _symmetry,
}
_OF_SOUND = {"brightness": _brightness, "note density": _note_density}
_ALL = _OF_PICTURES | _OF_SOUND


def measures_named(
    given: Sequence[Measure] | None, *, shows: bool, sounds: bool
) -> tuple[Measure, Measure]:
    if given is None:
        return ("colourfulness", "density") if shows else ("brightness", "note density")
    if isinstance(given, str) or not isinstance(given, Sequence) or len(given) != 2:
        raise InputError('measures must be two, such as ("colourfulness", "motion").')
    known = [*(_OF_PICTURES if shows else ()), *(_OF_SOUND if sounds else ())]
    across, up = (
        each if callable(each) else str(each).replace("_", " ").replace("color", "colour")
        for each in given
    )
    for each in (across, up):
        if not callable(each) and each not in known:
            raise unknown("measure of this piece", each, known)
    return across, up


def measured(measure: Measure, evidence: Evidence) -> float:
    if callable(measure):
        return number_from(measure, evidence.capture)
    return (
        _ALL[measure](evidence)
        if (evidence.shows if measure in _OF_PICTURES else evidence.audible)
        else 0
    )


def number_from(function: Callable[[Capture], float], capture: Capture) -> float:
    value = function(capture)
    if not (np.ndim(value) == 0 and np.asarray(value).dtype.kind in "biuf" and np.isfinite(value)):
        raise InputError(
            f"{getattr(function, '__name__', function)} must give one finite number, and gave {value!r:.60}."
        )
    return float(value)


def traits_of(evidence: Evidence) -> list[float]:
    """All that is measured, with the colours. Novelty and taste go by these."""
    hues = evidence.hues.reshape(6, -1).sum(axis=1) if evidence.shows else np.zeros(6)
    traits = [*(measured(each, evidence) for each in _ALL), *np.sqrt(hues / 0.2)]
    return [round(min(max(float(each), 0), 1), 4) for each in traits]
