from __future__ import annotations

from base64 import b64encode
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from .inspection import Inspection

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Fault:
    """Something that went wrong while a piece ran."""

    kind: Literal["syntax", "runtime", "endless-loop", "hang", "crash", "blocked"]
    message: str
    line: int | None = None
    """In the piece's own code, counted from 1."""
    frame: int = 0
    """0 is before the first frame."""

    @property
    def is_fatal(self) -> bool:
        """A piece runs on after a request that was blocked, and stops at anything else."""
        return self.kind != "blocked"

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


@dataclass(frozen=True)
class Marks:
    """Where the first shapes that a piece asked for ended up."""

    total: int
    outside: int
    undefined: int
    covered: bool
    line: int | None


@dataclass(frozen=True)
class Played:
    """A note that a piece played. Its start and length are in seconds."""

    midi: float
    start: float
    length: float
    velocity: float
    part: str
    drum: str | None = None
    """The name of the drum or sample, for a note that has no pitch."""


@dataclass(frozen=True)
class Score:
    tempo: float
    notes: tuple[Played, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Capture:
    """What a piece showed, played and threw when it ran."""

    frames: NDArray[np.uint8]
    """n x height x width x 3. There are none for a piece that has only sound."""
    times: tuple[float, ...]
    """Each frame's moment in the piece, in seconds."""
    audio: NDArray[np.float32]
    """channels x samples. Empty for a silent domain."""
    sample_rate: int
    errors: list[Fault]
    logs: list[str]
    """The first lines that the piece printed."""
    marks: Marks | None = None
    notes: int = 0
    """How many oscillators and samples were started."""
    cut_short: bool = False
    """The piece was too slow to reach the end in the time allowed."""
    score: Score | None = None
    """What was played, in a domain that knows its notes."""
    inspection: Inspection = field(default_factory=Inspection)
    """Filled in only for a check."""

    @property
    def failed(self) -> bool:
        return any(each.is_fatal for each in self.errors)

    def __repr__(self) -> str:
        count, height, width, _ = self.frames.shape
        sound = (
            f", {self.audio.shape[1] / self.sample_rate:g} s of sound" if self.audio.size else ""
        )
        return f"<Capture: {count} frames of {width}x{height}{sound}, {len(self.errors)} errors>"


@dataclass(frozen=True, repr=False)
class Still:
    """One small picture of a piece, for wherever it cannot run."""

    mime: str
    data: bytes

    @property
    def base64(self) -> str:
        return b64encode(self.data).decode()

    @property
    def address(self) -> str:
        return f"data:{self.mime};base64,{self.base64}"
