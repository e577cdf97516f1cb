from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from liminal_nb import domains
from liminal_nb.core import Size, Source, Still, limits


@dataclass(frozen=True)
class Order:
    """An export's options, checked."""

    source: Source
    title: str
    poster: Callable[[], Still | None]
    size: int | None
    fps: int | None
    at: float | None
    loop: bool
    transparent: bool
    mm: float | None

    @classmethod
    def of(
        cls,
        source: Source,
        title: str,
        poster: Callable[[], Still | None],
        *,
        size: Size | None = None,
        fps: int | None = None,
        duration: float | None = None,
        at: float | None = None,
        loop: bool = False,
        transparent: bool = True,
        mm: float | None = None,
    ) -> Order:
        canvas, side = source.canvas.changed(duration=duration).framed(size)
        if fps is not None:
            fps = limits.whole_number("fps", fps, 1, limits.FPS)
        if at is not None:
            at = limits.number("at", at, 0, limits.DURATION_SECONDS)
        if mm is not None:
            mm = limits.number("mm", mm, 1, 100_000)
        return cls(
            replace(source, canvas=canvas), title, poster, side, fps, at, loop, transparent, mm
        )

    @cached_property
    def job(self) -> dict[str, Any]:
        return domains.job_for(self.source)
