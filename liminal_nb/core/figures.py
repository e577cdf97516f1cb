"""The look that Liminal's matplotlib figures share."""

from typing import Any

GROUND, INK, QUIET = "#14161f", "#e8e6f0", "#9093a3"


def style_axes(axes: Any) -> None:
    axes.set_facecolor(GROUND)
    axes.spines[:].set_visible(False)
    axes.tick_params(colors=QUIET, labelsize=7, length=0)
    for label in (axes.xaxis.label, axes.yaxis.label, axes.xaxis.offsetText):
        label.set(color=QUIET, fontsize=7)
