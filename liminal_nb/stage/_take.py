"""One run of one piece in the headless browser, a picture at a time."""

import asyncio
import base64
import time
from collections.abc import Callable, Coroutine, Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from liminal_nb import domains
from liminal_nb.core import Fault, InputError, Marks, Played, Score, Source, emit, limits

from ._browser import browser_for
from ._darkroom import Darkroom, Framing
from ._rig import SAMPLE_RATE, recording_of, rig_for, seconds_of
from ._steps import Look, inspected, steps_for
from ._tab import PageLostError, Tab

Result = TypeVar("Result")
Plan = Callable[[float], Sequence[int]]
"""Given the piece's length in seconds, the frames to capture."""
Ear = Callable[[NDArray[np.float32]], object]
"""Is handed the sound in order, a stretch at a time, as channels x samples."""

_STRETCH = 10 * SAMPLE_RATE
_LONGEST_CHECK_SECONDS = 60


@dataclass(frozen=True)
class Shot:
    frame: int
    image: Image.Image
    """The very same object for as long as the picture does not change."""


class _SpoiledError(Exception):
    """Drawing was left out that turned out to matter."""


class Take:
    """Iterate over `run`. The other attributes are complete once that has ended."""

    def __init__(
        self,
        source: Source,
        framing: Framing,
        *,
        interact: bool = False,
        budget: float | None = None,
        look: Look | None = None,
        overrun: float = 0,
        doing: str | None = None,
    ) -> None:
        """After `budget` real seconds, what has run must do. `overrun` lengthens the sound.

        With `doing`, progress is announced under that word. With a `look`, it is a check.
        """
        self._source, self._framing = source, framing
        self._interact, self._budget, self._doing = interact, budget, doing
        self._look = look
        self._job = domains.job_for(source)
        self._program = program = domains.Program(**self._job["program"])
        self._recording = recording_of(source)
        self.shows, self.sounds = program.shows, program.sounds or bool(self._recording)
        self.seconds = seconds_of(source, sounds=program.sounds)
        self._sound_seconds = self.seconds + overrun
        if self.sounds and self.seconds > limits.SOUND_SECONDS:
            raise InputError(
                f"Sound can last {limits.SOUND_SECONDS} s at most. Shorten the duration."
            )
        self._rig = rig_for(source, program, overrun)
        self._browser = browser_for(source.canvas.network)
        # The loop guard speaks first, as it knows the line. Large pictures are simply slow.
        self._patience = (domains.COUNTED_LOOP_SECONDS + 2) * max(
            1, ((framing.size or 0) / 2048) ** 2
        )
        self._frame = self._last_frame = 0
        self.faults: list[Fault] = []
        self.report: dict[str, Any] = {"logs": [], "marks": None, "notes": 0, "vector": None}
        self.cut_short = self.has_own_length = False

    @property
    def marks(self) -> Marks | None:
        return Marks(**self.report["marks"]) if self.report["marks"] else None

    @property
    def score(self) -> Score | None:
        score = self.report.get("score")
        return score and Score(score["tempo"], tuple(Played(**each) for each in score["notes"]))

    @property
    def failed(self) -> bool:
        return any(fault.is_fatal for fault in self.faults)

    def run(self, plan: Plan | None, ear: Ear | None = None) -> Generator[Shot, None, None]:
        """The planned pictures, until the piece fails or its budget runs out. Then the sound."""
        try:
            with self._browser.tab() as tab:
                self._wait(tab.teach([*self._program.bundles, *self._program.carries]))
                self._started, done = time.monotonic(), -1
                try:
                    for shot in self._run(tab, plan, ear, shortcuts=True):
                        done = shot.frame
                        yield shot
                except _SpoiledError:
                    self._wait(tab.call("finish", self._rig))
                    again = self._run(tab, plan, ear, shortcuts=False)
                    yield from (shot for shot in again if shot.frame > done)
        except TimeoutError:
            message = (
                f"The piece held the page for more than {self._patience:.0f} s without a frame"
            )
            self.faults.append(Fault("hang", message, frame=self._frame))
        except PageLostError as error:
            self.faults.append(
                Fault("crash", f"The piece crashed the page: {error}", frame=self._frame)
            )

    def _run(
        self, tab: Tab, plan: Plan | None, ear: Ear | None, *, shortcuts: bool
    ) -> Iterator[Shot]:
        domain, checked = domains.registry[self._source.domain], self._look is not None
        names = list(domain.borrowed_names(self._source.code)) if checked else None
        job = {
            **self._job,
            "capture": {**vars(self._framing), "shortcuts": shortcuts, "inspect": names},
        }
        if self._framing.sharp and self._framing.size and not self._program.pixel_bound:
            job["density"] = max(1, self._framing.size / max(job["width"], job["height"]))
        length = self._wait(tab.call("start", {"job": job, "rig": self._rig}))
        if length and not self.sounds and self._source.canvas.duration is None:
            self.has_own_length = True
            self.seconds = min(
                length, _LONGEST_CHECK_SECONDS if self._budget else limits.DURATION_SECONDS
            )
        steps = steps_for(
            plan(self.seconds) if plan and self.shows else [],
            round(self._rig["record"] * job["fps"]) if ear else 0,
            interact=self._interact and self.shows,
            hasty=bool(self._budget),
        )
        if self._framing.lossy:
            steps = [{**each, "picture": each["picture"].replace("png", "jpeg")} for each in steps]
        self._last_frame = steps[-1]["frame"]
        if self._look and self.shows:
            endless = not (self.sounds or self.has_own_length)
            steps = inspected(steps, job["fps"], self._look, can_linger=endless)
        darkroom = Darkroom(self._framing, self._wait, tab)

        for step, following in zip(steps, [*steps[1:], None], strict=True):
            reply = self._advance(tab, step, following)
            self.cut_short = self._over_budget() and self._frame < self._last_frame
            last = self.failed or self.cut_short or following is None
            develop = darkroom.expose(reply) if step["picture"] != "none" else None
            if last:
                # First, so that the next piece's frame loads while this picture is decoded.
                self._finish(tab, ear)
            if develop:
                yield Shot(self._frame, develop())
            if last:
                return

    def _advance(self, tab: Tab, step: dict[str, Any], following: dict[str, Any] | None) -> Any:
        while True:
            reply = self._wait(tab.call("advance", {"step": step, "next": following}))
            self._frame = reply["frame"]
            self.faults = [Fault(**fault) for fault in reply["faults"]]
            if self._doing:
                done, total = self._frame + 1, self._last_frame + 1
                emit("progress", self._doing, passing=True, done=done, total=total)
            if reply["picture"] == "spoiled":
                raise _SpoiledError
            if reply["picture"] != "pending":
                return reply
            if self._over_budget():
                step = {**step, "frame": self._frame + 1}

    def _finish(self, tab: Tab, ear: Ear | None) -> None:
        if ear and self.sounds and not self.failed:
            seconds = self._frame / self._job["fps"] if self.cut_short else self._sound_seconds
            total = round(seconds * SAMPLE_RATE)
            recorded = self._recording.looped(min(_STRETCH, total)) if self._recording else None
            for start in range(0, total, _STRETCH):
                end = min(start + _STRETCH, total)
                mix: Any = next(recorded)[:, : end - start] if recorded else 0
                if self._program.sounds:
                    data = base64.b64decode(self._wait(tab.call("sound", [start, end])))
                    mix = mix + np.frombuffer(data, np.float32).reshape(2, -1)
                ear(mix)
        self.report = self._wait(tab.call("finish", self._rig))

    def _over_budget(self) -> bool:
        return self._budget is not None and time.monotonic() - self._started > self._budget

    def _wait(self, work: Coroutine[Any, Any, Result]) -> Result:
        return self._browser.submit(asyncio.wait_for(work, self._patience)).result()
