"""A run, and the project's runs over time, as figures."""

from datetime import datetime
from typing import Any

import numpy as np
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from liminal_nb.core import Run
from liminal_nb.core.figures import GROUND, INK, QUIET, style_axes
from liminal_nb.studio import Stats

_COLOURS = ("#7cc4f2", "#f2c46b", "#f2836b", "#8ff0e0", "#c9a0f5", "#a8d672", "#f59ac8", "#b9bccb")
_RECENT = 10


def plot_run(run: Run) -> Figure:
    """Each attempt's score by round, with a line from what it was made of."""
    figure = Figure((8, 3.2), facecolor=GROUND, layout="constrained")
    axes, attempts = figure.subplots(), run.attempts
    names = [each.persona or each.model or run.model or "the composer" for each in attempts]
    authors = list(dict.fromkeys(names))
    colours = {name: _COLOURS[index % len(_COLOURS)] for index, name in enumerate(authors)}
    spread = 0.5 / len(authors) * bool(run.strategy)
    # Those that did not work sit on a shelf, so that the scale is left for those that did.
    scores = [each.score for each in attempts if each.usable] or [0.5]
    margin = max(np.ptp(scores) * 0.25, 0.02)
    shelf = min(scores) - 1.6 * margin
    # A run of the first store format has no rounds.
    rounds = [each.round if run.strategy else number for number, each in enumerate(attempts, 1)]
    points = [
        (
            at + (authors.index(name) - (len(authors) - 1) / 2) * spread,
            each.score if each.usable else shelf,
        )
        for each, name, at in zip(attempts, names, rounds, strict=True)
    ]
    for each, name, point in zip(attempts, names, points, strict=True):
        for order, parent in enumerate(each.parents):
            axes.plot(
                *zip(points[parent], point, strict=True),
                color=colours[name],
                linewidth=0.9,
                alpha=0.2 if order else 0.6,
            )
        axes.plot(*point, "o" if each.usable else "x", color=colours[name], markersize=6)
        if each is run.best:
            axes.plot(*point, "o", color=INK, markersize=13, fillstyle="none")
            axes.annotate(
                "kept",
                point,
                (0, 10),
                textcoords="offset points",
                ha="center",
                color=INK,
                fontsize=8,
            )
    for recovery in run.recoveries:
        axes.axvline(recovery.round + 0.5, color=QUIET, linewidth=0.8, linestyle=":")
        axes.text(
            recovery.round + 0.52,
            0.97,
            f"new {recovery.change}",
            color=QUIET,
            fontsize=7,
            va="top",
            transform=axes.get_xaxis_transform(),
        )
    last, failed = max(rounds, default=1), not all(each.usable for each in attempts)
    low, high = shelf - 0.5 * margin if failed else min(scores) - margin, max(scores) + margin
    axes.set(xlim=(0.5, last + 0.5), ylim=(low, high), xlabel="round", ylabel="score")
    axes.set_xticks(range(1, last + 1, 1 + last // 20))
    ticks = {
        each: f"{each:.2f}"
        for each in axes.get_yticks()
        if max(min(scores) - margin, 0) <= each <= min(high, 1)
        and abs(each * 100 - round(each * 100)) < 1e-6
    }
    ticks = (ticks if run.best else {}) | ({shelf: "failed"} if failed else {})
    axes.set_yticks(list(ticks), ticks.values())
    kind = f"{run.strategy} swarm" if run.strategy else run.mode
    return _finished(figure, colours, f"{kind}  ·  {run.outcome}  ·  {run.cost}")


def plot_stats(stats: Stats) -> Figure:
    """Each run as a dot, under the mean of the last ten."""
    figure = Figure((8, 5), facecolor=GROUND, layout="constrained")
    panels: Any = figure.subplots(2, 2, sharex=True).ravel()
    groups = dict(list(stats.groups.items())[: len(_COLOURS)])
    colours = dict(zip(groups, _COLOURS, strict=False))
    for axes, column in zip(panels, ("passed", "score", "tokens", "seconds"), strict=True):
        for name, runs in groups.items():
            times = [datetime.fromtimestamp(each.time) for each in runs]
            values = np.array([getattr(each, column) for each in runs], float)
            means = np.convolve(values, np.ones(_RECENT))[: len(values)] / np.minimum(
                np.arange(len(values)) + 1, _RECENT
            )
            axes.plot(times, values, ".", color=colours[name], alpha=0.5, markersize=5)
            axes.plot(times, means, color=colours[name], linewidth=1.4)
        top = (
            1
            if column in ("passed", "score")
            else max(1, *(getattr(each, column) for each in stats))
        )
        axes.set(ylim=(-0.05 * top, 1.08 * top), ylabel=column)
        axes.xaxis.set_major_locator(locator := AutoDateLocator(minticks=2, maxticks=6))  # type: ignore[no-untyped-call]
        axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))  # type: ignore[no-untyped-call]
    panels[0].yaxis.set_major_formatter(PercentFormatter(1))
    return _finished(figure, colours, f"{len(stats):,} run{'s' * (len(stats) > 1)}")


def _finished(figure: Figure, colours: dict[str, str], title: str) -> Figure:
    for axes in figure.axes:
        style_axes(axes)
        axes.grid(axis="y", color="#262a3a", linewidth=0.7)
    keys = [Line2D([], [], color=colour, marker="o", linestyle="") for colour in colours.values()]
    # A dollar sign in a name would start mathematics.
    labels = [name.replace("$", r"\$") for name in colours]
    figure.legend(
        keys,
        labels,
        loc="outside lower center",
        ncols=5 if len("".join(labels)) < 70 else 3,
        frameon=False,
        fontsize=8,
        labelcolor=INK,
    )
    figure.suptitle(title, x=0.02, ha="left", color=INK, fontsize=10)
    return figure
