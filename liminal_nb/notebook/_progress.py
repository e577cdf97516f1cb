"""What a cell shows while a run or an export goes on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from threading import get_ident

import ipywidgets
from IPython.display import DisplayHandle

from liminal_nb.core import MILESTONES, Event, listen

_REFRESH_SECONDS = 0.1
_STREAMED_LINES = 12
_REDRAW_SECONDS = 0.5
_KEPT_IN_VIEW = ("critique", "verify", "vote", "recovery", "handover")
_QUIET = "color:var(--jp-ui-font-color2,#777)"


class _Progress:
    def __init__(self) -> None:
        self._text = ipywidgets.HTML(layout={"flex": "1", "min_width": "0"})
        self._picture = ipywidgets.Image(
            layout={"display": "none", "width": "200px", "margin": "0 16px 0 0"}
        )
        self._bar = ipywidgets.FloatProgress(max=1, layout={"display": "none"})
        self.box = ipywidgets.HBox(
            [self._picture, self._bar, self._text], layout={"align_items": "flex-start"}
        )
        self._done: list[str] = []
        self._attempt = self._doing = self._streamed = ""
        self._reached: list[str] = []
        self._shown_at = self._drawn_at = 0.0
        self._writer: int | None = None
        """The thread whose words are shown, where several write at once."""

    def __call__(self, event: Event) -> None:
        if event.kind in ("attempt", "model-reply") and (
            event.kind == "attempt" or self._writer == get_ident()
        ):
            self._writer = None
        if event.kind == "attempt":
            self._attempt, self._doing, self._streamed = event.message, "", ""
        elif event.kind in _KEPT_IN_VIEW and event.message:
            self._done.append(event.message)
        elif event.kind == "milestone":
            self._reached.append(event.data["milestone"])
        elif event.kind == "picture":
            # An evolution's grid is drawn only when it would be seen.
            if "draw" in event.data and time.monotonic() - self._drawn_at < _REDRAW_SECONDS:
                return
            still, self._drawn_at = (
                event.data.get("still") or event.data["draw"](),
                time.monotonic(),
            )
            self._picture.layout.width = f"{event.data.get('width', 200)}px"
            self._picture.format, self._picture.value = (
                still.mime.removeprefix("image/"),
                still.data,
            )
            self._picture.layout.display = None
        elif event.kind == "progress":
            self._doing = event.message
            self._bar.value = event.data["done"] / event.data["total"]
            self._bar.layout.display = None
        elif event.kind == "model-text":
            self._writer = self._writer or get_ident()
            if self._writer != get_ident():
                return
            self._streamed = event.message
            if time.monotonic() - self._shown_at < _REFRESH_SECONDS:
                return
        elif event.message and not event.passing:
            self._doing = event.message
        self._shown_at = time.monotonic()
        self._text.value = self._html()

    def _html(self) -> str:
        done = "".join(
            f'<div style="{_QUIET}">{escape(line)}</div>' for line in self._done[-_STREAMED_LINES:]
        )
        milestones = " &nbsp; ".join(
            f"✓ {name}" if name in self._reached else f'<span style="{_QUIET}">○ {name}</span>'
            for name in MILESTONES * bool(self._attempt)
        )
        tail = escape("\n".join(self._streamed[-2000:].splitlines()[-_STREAMED_LINES:]))
        # Without tex2jax_ignore, a dollar sign in the code would be typeset as mathematics.
        return (
            f'<div class="liminal-progress tex2jax_ignore" role="status" style="line-height:1.6">'
            f"<div>{milestones}</div>{done}<div><b>{escape(self._attempt)}</b> &nbsp;{escape(self._doing)}</div>"
            f'<pre style="{_QUIET};margin:6px 0;font-size:12px;line-height:1.4">{tail}</pre></div>'
        )

    def close(self) -> None:
        # A widget that is left open is saved with the notebook.
        for widget in (self.box, self._picture, self._bar, self._text):
            for part in (widget.layout, getattr(widget, "style", None), widget):
                if part:
                    part.close()


@contextmanager
def progress() -> Iterator[None]:
    view, output = _Progress(), DisplayHandle()
    output.display(view.box)
    try:
        with listen(view):
            yield
    finally:
        output.update({}, raw=True)
        view.close()
