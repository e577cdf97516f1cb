"""An analysis at a glance."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import librosa
import numpy as np
from matplotlib.figure import Figure

from liminal_nb.core.figures import GROUND, INK, QUIET, style_axes

from ._frames import MELS, RATE
from ._key import TONICS

if TYPE_CHECKING:
    from ._analysis import Analysis

_BAND_COLOURS = {"bass": "#f2836b", "mid": "#f2c46b", "treble": "#7cc4f2"}
_COLUMNS = 1200
_MOST_TICKS = 400


def figure_of(analysis: Analysis) -> Figure:
    figure = Figure((9, 5), facecolor=GROUND, layout="constrained")
    spectrum, levels, notes = figure.subplots(3, sharex=True, height_ratios=[5, 2.6, 2.8])
    end = max(analysis.duration, 0.01)
    stride = max(1, len(analysis.loudness) // _COLUMNS)
    times = analysis.times[::stride]

    def thinned(values: Any) -> Any:
        return np.maximum.reduceat(values, np.arange(0, values.shape[-1], stride), axis=-1)

    def image(axes: Any, rows: Any, **look: Any) -> None:
        extent = (0, end, -0.5, len(rows) - 0.5)
        axes.imshow(rows, origin="lower", aspect="auto", extent=extent, **look)

    centres = librosa.mel_frequencies(n_mels=MELS + 2, fmax=RATE / 2)[1:-1]
    top = max(float(analysis.mel.max()), -30)
    image(spectrum, thinned(analysis.mel), cmap="magma", vmin=top - 65, vmax=top)
    pitch = np.interp(analysis.pitch[::stride], centres, np.arange(MELS))
    spectrum.plot(times, pitch, ".", color="#8ff0e0", markersize=1.6, label="pitch")
    marked = {250: "250", 1000: "1k", 4000: "4k", 10_000: "10k Hz"}
    spectrum.set_yticks(np.interp(list(marked), centres, np.arange(MELS)), marked.values())

    loudest = max(float(analysis.loudness.max()), -40)
    levels.fill_between(times, -100, thinned(analysis.loudness), color="#2d3145", linewidth=0)
    for name, colour in _BAND_COLOURS.items():
        levels.plot(times, thinned(analysis.bands[name]), color=colour, linewidth=0.8, label=name)
    for name, marker, height in (("onsets", "|", 7), ("beats", "v", 15)):
        if 0 < len(moments := getattr(analysis, name)) <= _MOST_TICKS:
            heights = np.full(len(moments), loudest + height)
            levels.plot(moments, heights, marker, color=INK, markersize=3.5, label=name)
    levels.set(ylim=(loudest - 60, loudest + 20), ylabel="dBFS")

    # By how loud it is, or the notes of near silence would look as strong as any.
    weight = np.clip((analysis.loudness - loudest + 45) / 25, 0, 1)
    image(
        notes,
        thinned(analysis.chroma**2 * weight),
        cmap="magma",
        vmin=0,
        vmax=1.15,
        interpolation="nearest",
    )
    naturals = {row: name for row, name in enumerate(TONICS["major"]) if len(name) == 1}
    notes.set_yticks(list(naturals), naturals.values())
    notes.set(xlim=(0, end), xlabel="seconds")

    for axes in (spectrum, levels, notes):
        style_axes(axes)
    figure.legend(
        loc="outside upper right",
        ncols=6,
        frameon=False,
        fontsize=7,
        labelcolor=QUIET,
        markerscale=1.5,
    )
    title = repr(analysis)[len("<Analysis: ") : -1].replace(", ", "  ·  ")
    figure.suptitle(title, x=0.06, ha="left", color=INK, fontsize=10)
    return figure
