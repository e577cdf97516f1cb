from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from liminal_nb import domains, guardrails, stage
from liminal_nb.brain import Persona
from liminal_nb.core import (
    BrowserError,
    Canvas,
    CanvasOptions,
    Capture,
    Displayable,
    Follow,
    Run,
    Size,
    Source,
    limits,
    progress,
)
from liminal_nb.store import Check, Store, Version

from ._explaining import Explanation, explain
from ._options import with_options
from ._params import Params
from ._request import Models, Request, request_for
from ._soundtracks import SoundMapping


class Piece(Displayable):
    """A work, at one of its versions. Editing it moves it on to a new version."""

    def __init__(
        self,
        version: Version,
        store: Store,
        request: Request | None = None,
        *,
        replayed: bool = False,
    ) -> None:
        self.version = self.first_version = version
        self.store = store
        self.request = request
        self.replayed = replayed
        """Whether it came from the store or a saved output, with no new run."""
        self.name: str | None = None
        """What the user calls it in this notebook."""
        self.observers: list[Callable[[], None]] = []
        """Called whenever it moves to another version."""

    @property
    def id(self) -> str:
        return self.version.id

    @property
    def code(self) -> str:
        return self.version.source.code

    @property
    def domain(self) -> str:
        return self.version.source.domain

    @property
    def seed(self) -> int:
        return self.version.source.seed

    @property
    def canvas(self) -> Canvas:
        return self.version.source.canvas

    @property
    def params(self) -> Params:
        return Params(self)

    @property
    def mapping(self) -> SoundMapping:
        """How it follows its audio. Assign to it, or to one of its names."""
        return SoundMapping(self)

    @mapping.setter
    def mapping(self, rules: Mapping[str, Follow | str]) -> None:
        self.go_to(self.react(None, rules).version)

    @property
    def run(self) -> Run | None:
        """How it was made. None for the user's own code."""
        return self.store.run(self.version.run) if self.version.run else None

    def render(
        self,
        *,
        frames: int = 6,
        size: Size | None = None,
        fps: int | None = None,
        duration: float | None = None,
        seed: int | None = None,
        interact: bool = True,
    ) -> Capture:
        """Runs the piece, and captures `frames` evenly spread over `duration` seconds.

        With `interact`, it gets a drag, a click and a key in its second half.

        >>> piece.render(frames=3, size=256).frames.shape
        (3, 256, 256, 3)
        """
        canvas, side = self.canvas.changed(fps=fps, duration=duration).framed(size)
        source = replace(
            self.version.source,
            canvas=canvas,
            seed=self.seed if seed is None else limits.whole_number("seed", seed, 0, limits.SEED),
        )
        return stage.render(source, frames=frames, size=side, interact=interact)

    def refine(
        self,
        text: str,
        *,
        seed: int | None = None,
        model: Models = None,
        mode: str | None = None,
        strategy: str | None = None,
        personas: Sequence[Persona] | None = None,
        palette: Any = None,
        gate: str | None = None,
        max_iterations: int | None = None,
        fresh: bool = False,
        **options: Unpack[CanvasOptions],
    ) -> Piece:
        """A new piece: this one, changed as `text` says."""
        from ._making import fulfil  # It makes pieces, so it imports this module.

        request = request_for(
            text, self.domain, self.version, options, seed=seed, model=model, mode=mode,
            strategy=strategy, personas=personas, palette=palette, gate=gate, max_iterations=max_iterations,
        )  # fmt: skip
        return fulfil(request, self.store, fresh=fresh)

    def save(self, path: str | PathLike[str], **options: Unpack[stage.ExportOptions]) -> Path:
        """Exports the piece as the file's extension says. A failure leaves an old file as it was.

        >>> piece.save("print.png", size=8000)
        >>> piece.save("loop.mp4", duration=6, loop=True)
        """

        def poster() -> str | None:
            try:
                check = self.check()
            except BrowserError:
                return None
            waits = check.critique.flashes or stage.is_heard(self.version.source)
            return check.still.address if waits and check.still else None

        title = "; ".join(self.version.briefs) or Path(path).stem
        with progress():
            return stage.export(
                self.version.source, Path(path).expanduser(), title, poster, **options
            )

    def edit(self, code: str) -> None:
        """Replaces the code, as a child of the present version."""
        code = domains.unwrap(limits.text("The code", code, limits.CODE_CHARACTERS))
        self.go_to(self._child(replace(self.version.source, code=code)))

    def react(self, audio: Any, mapping: Mapping[str, Follow | str] | None = None) -> Piece:
        """A new piece: this one, moving to a file, a piece, a phrase or the "microphone".

        >>> piece.react("song.mp3", {"speed": lm.audio.follow("loudness")}).save("clip.mp4")
        """
        canvas = with_options(self.canvas, audio=audio, mapping=mapping)
        return Piece(self._child(replace(self.version.source, canvas=canvas)), self.store)

    def _child(self, source: Source) -> Version:
        before = self.version
        if source == before.source:
            return before
        domains.program_of(source)
        child = Version.new(source, "edited", parent=before, briefs=before.briefs, run=before.run)
        self.store.add_version(child)
        return child

    def go_to(self, version: Version) -> None:
        if version != self.version:
            self.version = version
            for observer in list(self.observers):
                observer()

    def keep_edit(self) -> None:
        """Has the cell that gave this piece give its present version from now on.

        This is for edits in the widget. One made from Python is made again by Run All, where
        starting from its own result would compound it.
        """
        self.store.point("edit", self.first_version.id, self.version)

    def resume_edit(self) -> Piece:
        self.version = self.store.follow("edit", self.first_version.id) or self.version
        return self

    def explain(self) -> Explanation:
        """What went into it, why this version won, and the libraries that it runs on."""
        return explain(self.version, self.run)

    def check(self) -> Check:
        """The critique and a picture. A version that is known to work is run only once."""
        # Files and the network can change what the same code does.
        unsure = self.canvas.assets is not None or self.canvas.network
        known = None if unsure else self.store.check(self.version)
        rules = guardrails.rules_in_force()
        if known and known.critique.works and rules and known.critique.rules == rules:
            return known
        review = guardrails.review(self.version.source, self.version.briefs)
        check = Check(review.critique, review.still)
        self.store.set_check(self.version, check)
        return check

    def __repr__(self) -> str:
        briefs = self.version.briefs
        about = repr(briefs[-1]) if briefs else f"{len(self.code.splitlines())} lines"
        return f"<Piece {self.domain}: {about}>"
