"""From a request to a piece: by replay where there is one, and otherwise by a run."""

import secrets
from dataclasses import replace
from os import PathLike
from random import Random
from typing import Any, Unpack, cast

from liminal_nb import brain, critics, domains, loop, models, settings, stage
from liminal_nb.core import (
    Brief,
    CanvasOptions,
    CreationError,
    InputError,
    Interrupted,
    ModelError,
    Run,
    limits,
    progress,
    unknown,
)
from liminal_nb.store import Check, Store, Version

from ._options import with_options
from ._piece import Piece
from ._request import Request
from ._saved_outputs import adopt_saved_output
from ._soundtracks import is_recording, recording_of

_SEEDS = 10_000
_MODES = ("single", "live")


def create(
    brief: str | PathLike[str],
    domain: str | None = None,
    *,
    seed: int | None = None,
    model: str | None = None,
    mode: str | None = None,
    palette: Any = None,
    gate: str | None = None,
    max_iterations: int | None = None,
    fresh: bool = False,
    **options: Unpack[CanvasOptions],
) -> Piece:
    """Writes a piece for a brief, runs it, improves it, and returns the best version.

    The same call gives the same piece again, with no model call, unless it is `fresh`. The brief
    can be a recording's path. `mode="live"` makes music and visuals as one live set.
    `palette` locks it to some colours, or to those of an image. `gate` is lenient, moderate or strict.

    >>> create("a calming blue particle system", "p5").domain
    'p5'
    """
    domain = domain_for(mode, domain)
    if is_recording(brief):
        sound = brief.strip() if isinstance(brief, str) else brief
        brief = recording_of(sound).words
        if not domains.registry[domain or domains.domain_of_brief(brief).name].musical:
            options["audio"] = options.get("audio") or sound
    request = request_for(
        cast("str", brief), domain, None, seed, model, max_iterations, palette, options
    )
    return fulfil(with_gate(request, gate), Store(settings.store_folder()), fresh=fresh)


def domain_for(mode: str | None, domain: str | None) -> str | None:
    if mode not in (None, *_MODES):
        raise unknown("mode", mode, _MODES)
    if mode != "live":
        return domain
    if domain and domain.lower() not in ("live", "strudel", "hydra"):
        raise InputError(f"A live set is Strudel and Hydra. Leave out {domain}, or the mode.")
    return "live"


def request_for(
    text: str,
    domain: str | None,
    parent: Version | None,
    seed: int | None,
    model: str | None,
    max_iterations: int | None,
    palette: Any,
    options: CanvasOptions,
) -> Request:
    text = domains.unwrap(limits.text("The brief", text, limits.BRIEF_CHARACTERS)).strip()
    if seed is not None:
        seed = limits.whole_number("seed", seed, 0, limits.SEED)
    if max_iterations is not None:
        max_iterations = limits.whole_number("max_iterations", max_iterations, 1, limits.ITERATIONS)
    chosen = domains.registry[domain] if domain else domains.domain_of_brief(text)
    author = models.resolve(model)
    if author and chosen.guidance is None:
        raise InputError(
            f"A model cannot write a {chosen.title.lower()}. Change its parts instead."
        )
    canvas = with_options(parent.source.canvas if parent else chosen.canvas, **options)
    if palette is not None:
        canvas = replace(canvas, palette=brain.palette_of(palette))
    prompts = (brain.overrides() or None) if author else None
    return Request(
        text,
        chosen.name,
        canvas,
        seed,
        str(author) if author else None,
        max_iterations,
        parent,
        prompts,
    )


def with_gate(request: Request, gate: str | None) -> Request:
    critics.gate_named(gate)
    return replace(request, gate=gate)


def fulfil(request: Request, store: Store, *, fresh: bool) -> Piece:
    # Read even when fresh: a store that cannot be used must say so before a model is paid.
    known = store.follow("replay", request.key)
    if not fresh and (known := known or adopt_saved_output(request, store)):
        return Piece(known, store, request, replayed=True).resume_edit()
    with progress():
        return _run(request, store, fresh)


def _run(request: Request, store: Store, fresh: bool) -> Piece:
    random = Random(secrets.token_hex() if fresh else request.wish)
    parent = request.parent
    usual_seed = parent.source.seed if parent else random.randrange(_SEEDS)
    brief = Brief(
        request.text,
        request.domain,
        usual_seed if request.seed is None else request.seed,
        request.canvas,
        revises=parent.source if parent else None,
        earlier=parent.briefs if parent else (),
    )
    if likely := (parent.source.code if parent else brain.example(request.domain)):
        # While the model writes. A mapping may name parameters that only the real piece has.
        plain = replace(brief.canvas, audio=None)
        stage.prepare(replace(brief, canvas=plain).source(likely))
    proposer: loop.Proposer = loop.Writer(request.model) if request.model else loop.Composer(random)
    result = loop.iterate(
        brief,
        proposer,
        request.max_iterations or loop.MAX_ITERATIONS,
        critics.gate_named(request.gate),
    )

    run, piece = result.run, None
    store.add_run(run)
    if best := run.best:
        version = Version.new(
            brief.source(best.code), "made", parent=parent, briefs=brief.history, run=run.id
        )
        store.add_version(version)
        if best.critique:
            store.set_check(version, Check(best.critique, result.still))
        if run.replays:
            store.point("replay", request.key, version)
        piece = Piece(version, store, request if run.replays else None)
    if run.outcome == "interrupted":
        kept = f"The best so far is kept as {piece.id}." if piece else "Nothing had worked yet."
        raise Interrupted(f"The run was stopped. {kept}", run=run, piece=piece)
    if piece is None:
        raise ModelError(run.problem, run=run) if run.problem else CreationError(_why(run), run=run)
    return piece


def _why(run: Run) -> str:
    reasons = [
        f"  {number}. {attempt.critique.errors[0]}"
        for number, attempt in enumerate(run.attempts, 1)
        if attempt.critique
    ]
    remedy = "Try again, with other words, more iterations or a stronger model."
    return "\n".join(
        [f"Nothing that {run.model or 'the composer'} wrote worked:", *reasons, remedy]
    )
