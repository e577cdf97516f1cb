from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from liminal_nb import domains, guardrails, stage
from liminal_nb.brain import Persona
from liminal_nb.core import (
    BrowserError,
    Canvas,
    CanvasOptions,
    Capture,
    Follow,
    InputError,
    Live,
    Run,
    Size,
    Source,
    StoreError,
    limits,
    progress,
)
from liminal_nb.store import Check, Origin, Store, Version

from ._data import Data
from ._explaining import Explanation, explain
from ._framing import framed
from ._linking import link
from ._options import with_options
from ._params import Params
from ._request import Models, Request, request_for
from ._sound_mapping import SoundMapping

if TYPE_CHECKING:  # These make pieces, so they import this module.
    from ._history import History
    from ._variations import Variations


class Piece(Live):
    """A work, at one of its versions. Editing it moves it on to a new version."""

    def __init__(
        self,
        version: Version,
        store: Store,
        request: Request | None = None,
        *,
        replayed: bool = False,
        data: Data | None = None,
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
        self._data = Data(data)
        self._data.observers.append(self._take_new_names)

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
    def source(self) -> Source:
        """All that the stage needs, with its data."""
        return self.version.source.bound(self.data.packets)

    @property
    def data(self) -> Data:
        return self._data

    @data.setter
    def data(self, values: Mapping[str, Any]) -> None:
        self._data.update(values)

    def _take_new_names(self, names: list[str]) -> None:
        if not {each.name for each in self.canvas.data or ()} >= set(names):
            self.go_to(self.child(replace(self.source, canvas=self.data.on(self.canvas))))

    @property
    def title(self) -> str:
        """Its briefs or, for the user's own code, the comment that it opens with."""
        comment = re.match(r"\s*(?://|<!--) *(\w[^\n]{0,99}?) *(?:-->)?$", self.code, re.MULTILINE)
        return "; ".join(self.version.briefs) or (comment[1] if comment else "")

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
            self.source,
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
        data: Mapping[str, Any] | None = None,
        fresh: bool = False,
        **options: Unpack[CanvasOptions],
    ) -> Piece:
        """A new piece: this one, changed as `text` says."""
        from ._making import fulfil  # It makes pieces, so it imports this module.

        bound = Data(self.data)
        bound.update(data)
        request = request_for(
            text, self.domain, self.version, options, bound, seed=seed, model=model, mode=mode,
            strategy=strategy, personas=personas, palette=palette, gate=gate, max_iterations=max_iterations,
        )  # fmt: skip
        return fulfil(request, self.store, bound, fresh=fresh)

    def vary(self, n: int = 6, *, model: Models = None) -> Variations:
        """Up to `n` working variations. A model writes them only if you name one here, or nothing else can."""
        from ._variations import vary

        return vary(self, n, model)

    def seeds(self, n: int = 6, *, executor: object = None) -> Variations:
        """The same code on `n` other seeds."""
        from ._variations import seed_sheet

        return seed_sheet(self, n, executor)

    def reseed(self, seed: int | None = None) -> None:
        """Moves it to another seed, as a child of the present version."""
        from ._variations import reseeded

        self.go_to(self.child(reseeded(self, seed)))

    def history(self) -> History:
        """The attempts that led to it and all its versions, oldest first."""
        from ._history import history_of

        return history_of(self)

    def link(self, **controls: Any) -> Callable[[], None]:
        """Ties parameters to ipywidgets, both ways. It gives a function that unties them.

        >>> piece.link(speed=ipywidgets.FloatSlider(min=0.2, max=3))
        """
        return link(self, controls)

    def save(self, path: str | PathLike[str], **options: Unpack[stage.ExportOptions]) -> Path:
        """Exports the piece as the file's extension says. A failure leaves an old file as it was.

        >>> piece.save("print.png", size=8000)
        >>> piece.save("loop.mp4", duration=6, loop=True)
        """

        title = self.title or Path(path).stem
        with progress():
            return stage.export(self.source, Path(path).expanduser(), title, self.poster, **options)

    def poster(self) -> str | None:
        """The address of a picture, if the piece must wait for a click."""
        try:
            check = self.check()
        except BrowserError:
            return None
        waits = check.critique.flashes or stage.is_heard(self.source)
        return check.still.address if waits and check.still else None

    def edit(self, code: str) -> None:
        """Replaces the code, as a child of the present version."""
        code = domains.unwrap(limits.text("The code", code, limits.CODE_CHARACTERS))
        self.go_to(self.child(replace(self.source, code=code)))

    def react(self, audio: Any, mapping: Mapping[str, Follow | str] | None = None) -> Piece:
        """A new piece: this one, moving to a file, a piece, a phrase or the "microphone".

        >>> piece.react("song.mp3", {"speed": lm.audio.follow("loudness")}).save("clip.mp4")
        """
        canvas = with_options(self.canvas, audio=audio, mapping=mapping)
        return self.at(self.child(replace(self.source, canvas=canvas)))

    def at(self, version: Version) -> Piece:
        """Another piece, at that version, with this one's data."""
        return Piece(version, self.store, data=self.data)

    def child(self, source: Source, origin: Origin = "edited") -> Version:
        before = self.version
        if source.bound({}) == before.source:
            return before
        domains.program_of(source)
        child = Version.new(source, origin, parent=before, briefs=before.briefs, run=before.run)
        self.store.add_version(child)
        return child

    def go_to(self, where: Piece | Version) -> None:
        """Moves it to a version from its history. What is changed after that branches from there."""
        if not isinstance(where, Piece | Version):
            raise InputError("go_to takes one of piece.history(), or a variation.")
        version = where.version if isinstance(where, Piece) else where
        self.store.add_version(version)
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

    def settle(self, values: Mapping[str, Any]) -> None:
        """Sets parameters from the widget, and keeps them without any edits that Python will make again."""
        kept = self.at(self.first_version).resume_edit()
        self.params.update(values)
        if values.keys() <= kept.params.keys():
            with suppress(InputError):  # An edit has widened a range.
                kept.params.update(values)
                return kept.keep_edit()
        return self.keep_edit()

    def resume_edit(self) -> Piece:
        self.version = self.store.follow("edit", self.first_version.id) or self.version
        return self

    def explain(self) -> Explanation:
        """What went into it, why this version won, and the libraries that it runs on."""
        return explain(self.version, self.run)

    def check(self) -> Check:
        """The critique and a picture. A version that is known to work is run only once."""
        version, canvas = self.version, self.canvas
        known, rules = self.store.check(version), guardrails.rules_in_force()
        if known and len(self.data) < len(canvas.data or ()):
            return known  # It cannot run without its data.
        # Files, the network and data can change what the same code does.
        sure = not (canvas.assets is not None or canvas.network or canvas.data)
        if sure and known and known.critique.works and rules and known.critique.rules == rules:
            return known
        review = guardrails.review(version.source.bound(self.data.packets), version.briefs)
        check = Check(review.critique, review.still)
        with suppress(
            StoreError
        ):  # It can be made again, so a store that is read-only still shows.
            self.store.set_check(version, check)
        return check

    def _mime_(self) -> tuple[str, str]:
        """How marimo shows it."""
        return "text/html", framed(self)

    def __repr__(self) -> str:
        briefs = self.version.briefs
        about = repr(briefs[-1]) if briefs else f"{len(self.code.splitlines())} lines"
        return f"<Piece {self.domain}: {about}>"
