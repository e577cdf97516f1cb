from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from liminal_nb import domains
from liminal_nb.core import Size, Source, limits

from .._rig import is_heard, recording_of


@dataclass(frozen=True)
class Order:
    """An export's options, checked."""

    source: Source
    title: str
    poster: Callable[[], str | None]
    """Gives the address of a picture, for a piece that must wait for a click."""
    size: int | None
    fps: int | None
    at: float | None
    loop: bool
    transparent: bool
    mm: float | None
    lasts_as_its_recording: bool
    embed_data: bool
    executor: object

    @classmethod
    def of(
        cls,
        source: Source,
        title: str,
        poster: Callable[[], str | None],
        *,
        size: Size | None = None,
        fps: int | None = None,
        duration: float | None = None,
        at: float | None = None,
        loop: bool = False,
        transparent: bool = True,
        mm: float | None = None,
        embed_data: bool = False,
        executor: object = None,
    ) -> Order:
        recording = recording_of(source) if duration is source.canvas.duration is None else None
        if recording:
            duration = recording.seconds
        canvas, side = source.canvas.changed(duration=duration).framed(size)
        if fps is not None:
            fps = limits.whole_number("fps", fps, 1, limits.FPS)
        if at is not None:
            at = limits.number("at", at, 0, limits.DURATION_SECONDS)
        if mm is not None:
            mm = limits.number("mm", mm, 1, 100_000)
        return cls(
            replace(source, canvas=canvas),
            title,
            poster,
            side,
            fps,
            at,
            loop,
            transparent,
            mm,
            bool(recording),
            embed_data,
            executor,
        )

    @cached_property
    def program(self) -> domains.Program:
        return domains.program_of(self.source)

    @property
    def sounds(self) -> bool:
        return is_heard(self.source)
