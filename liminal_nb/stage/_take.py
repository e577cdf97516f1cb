"""One run of one piece in the headless browser, a picture at a time."""

import asyncio
import base64
import io
import time
from collections.abc import Coroutine, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, TypeVar

from PIL import Image

from liminal_nb.core import Fault, Marks, Source

from ._browser import browser
from ._gestures import gestures
from ._job import COUNTED_LOOP_SECONDS, job_for
from ._tab import PageLostError, Tab

Result = TypeVar("Result")

# The loop guard speaks first, as it knows the line.
_HANG_SECONDS = COUNTED_LOOP_SECONDS + 2


@dataclass(frozen=True)
class Shot:
    frame: int
    image: Image.Image
    """The very same object for as long as the picture does not change."""


class Take:
    """Iterate over `shots`. The other attributes are complete once that has ended."""

    def __init__(self, source: Source, *, size: int, interact: bool, budget: float | None) -> None:
        self._job = job_for(source)
        self._size = size
        self._interact = interact
        self._budget = budget
        self._frame = 0
        self.faults: list[Fault] = []
        self.logs: list[str] = []
        self.marks: Marks | None = None
        self.cut_short = False

    def shots(self, frames: Sequence[int]) -> Iterator[Shot]:
        """The picture at each of `frames`, until the piece fails or its budget runs out."""
        try:
            with browser.tab() as tab:
                yield from self._run(tab, frames)
        except TimeoutError:
            message = f"The piece held the page for more than {_HANG_SECONDS} s without a frame"
            self.faults.append(Fault("hang", message, frame=self._frame))
        except PageLostError as error:
            message = f"The piece crashed the page: {error}"
            self.faults.append(Fault("crash", message, frame=self._frame))

    def _run(self, tab: Tab, frames: Sequence[int]) -> Iterator[Shot]:
        bundles = ["stage", *self._job["program"]["bundles"]]
        script = gestures(frames[-1]) if self._interact else []
        rough = list(frames[1:-1]) if self._budget else []
        _wait(tab.teach(bundles))
        started = time.monotonic()
        _wait(tab.call("start", self._job))
        shot = None
        for frame, following in zip_longest(frames, frames[1:]):
            step = {
                "frame": frame,
                "next": following,
                "size": self._size,
                "gestures": script,
                "rough": rough,
            }
            while (reply := self._advance(tab, step))["picture"] == "pending":
                if self._over_budget(started):
                    step["frame"] = self._frame + 1
            failed = any(fault.kind != "blocked" for fault in self.faults)
            self.cut_short = self._over_budget(started) and self._frame < frames[-1]
            file = self._fetch(tab, reply)
            last = failed or self.cut_short or following is None
            if last:
                self._finish(tab, bundles)  # first, so that the next frame loads meanwhile
            shot = Shot(
                self._frame, shot.image if shot and not file else self._develop(file, reply)
            )
            yield shot
            if last:
                return

    def _finish(self, tab: Tab, bundles: list[str]) -> None:
        report = _wait(tab.call("finish", bundles))
        self.logs = report["logs"]
        self.marks = Marks(**report["marks"]) if report["marks"] else None

    def _over_budget(self, started: float) -> bool:
        return self._budget is not None and time.monotonic() - started > self._budget

    def _advance(self, tab: Tab, step: dict[str, Any]) -> Any:
        reply = _wait(tab.call("advance", step))
        self._frame = reply["frame"]
        self.faults = [Fault(**fault) for fault in reply["faults"]]
        return reply

    def _sides(self, reply: dict[str, Any]) -> tuple[int, int]:
        sides = reply["extent"]["width"], reply["extent"]["height"]
        width, height = (max(1, round(side * self._size / max(sides))) for side in sides)
        return width, height

    def _fetch(self, tab: Tab, reply: dict[str, Any]) -> bytes:
        """The picture as a file, or nothing if it has not changed."""
        if reply["picture"] == "page":
            return _wait(tab.screenshot(*self._sides(reply)))
        return b"" if reply["picture"] == "same" else base64.b64decode(reply["picture"]["base64"])

    def _develop(self, file: bytes, reply: dict[str, Any]) -> Image.Image:
        image = Image.open(io.BytesIO(file), formats=["PNG", "JPEG"]).convert("RGB")
        if reply["picture"] == "page":
            return image.crop((0, 0, *self._sides(reply)))
        return image.resize(self._sides(reply), Image.Resampling.BILINEAR)


def _wait(work: Coroutine[Any, Any, Result]) -> Result:
    return browser.submit(asyncio.wait_for(work, _HANG_SECONDS)).result()
