"""From a request to a piece: by replay where there is one, and otherwise by a run."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from random import Random
from statistics import median
from typing import Any, Unpack, cast

from liminal_nb import brain, critics, domains, loop, settings, stage
from liminal_nb.core import (
    Brief,
    CanvasOptions,
    CreationError,
    Interrupted,
    ModelError,
    Run,
    progress,
)
from liminal_nb.store import Check, Experience, Store, Tally, Version

from ._piece import Piece
from ._request import Models, Request, domain_for, request_for
from ._saved_outputs import adopt_saved_output
from ._soundtracks import is_recording, recording_of

_SEEDS = 10_000


def create(
    brief: str | PathLike[str],
    domain: str | None = None,
    *,
    seed: int | None = None,
    model: Models = None,
    mode: str | None = None,
    strategy: str | None = None,
    personas: Sequence[brain.Persona] | None = None,
    palette: Any = None,
    gate: str | None = None,
    max_iterations: int | None = None,
    fresh: bool = False,
    **options: Unpack[CanvasOptions],
) -> Piece:
    """Writes a piece for a brief, runs it, improves it, and returns the best version.

    The same call gives the same piece again, with no model call, unless it is `fresh`. The brief
    can be a recording's path. `mode` is single, swarm, collab, or live for music and visuals as one
    set. `palette` locks it to some colours, or to those of an image. `gate` is lenient, moderate or strict.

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
        cast("str", brief), domain, None, options, seed=seed, model=model, mode=mode,
        strategy=strategy, personas=personas, palette=palette, gate=gate, max_iterations=max_iterations,
    )  # fmt: skip
    return fulfil(request, Store(settings.store_folder()), fresh=fresh)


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
        by_hand=_written_by_hand(parent, store) if parent else (),
    )
    if likely := brain.likely_code(brief):
        # While the model writes. A mapping may name parameters that only the real piece has.
        plain = replace(brief.canvas, audio=None)
        stage.prepare(replace(brief, canvas=plain).source(likely))
    experience = Experience(store.folder)
    mode, authors = _line_up(request, experience, random)
    result = loop.iterate(
        brief,
        mode,
        models=authors,
        patterns=experience.patterns(request.domain) if authors else [],
        rounds=request.max_iterations or loop.MAX_ITERATIONS,
        gate=critics.gate_named(request.gate),
        random=random,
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
    experience.add(_tally(run, request.domain), result.learned)
    if run.outcome == "interrupted":
        kept = f"The best so far is kept as {piece.id}." if piece else "Nothing had worked yet."
        raise Interrupted(f"The run was stopped. {kept}", run=run, piece=piece)
    if piece is None:
        raise ModelError(run.problem, run=run) if run.problem else CreationError(_why(run), run=run)
    return piece


def _written_by_hand(version: Version, store: Store) -> tuple[str, ...]:
    made = next((each for each in store.lineage(version) if each.origin != "edited"), version)
    before = {line.strip() for line in made.source.code.splitlines()}
    return tuple(
        line
        for line in map(str.strip, version.source.code.splitlines())
        if line not in before and line
    )


def _line_up(
    request: Request, experience: Experience, random: Random
) -> tuple[loop.Mode, list[str]]:
    """The mode and the order of the models. What the user left open goes by how runs here have gone."""
    authors = request.models
    if request.mode == "collab":
        return loop.Collab(strong=authors[-1]), authors
    past = experience.tallies(request.domain) if request.mode or len(authors) > 1 else []
    if len(authors) > 1:
        first = brain.thompson(authors, ((each.model, each.passed) for each in past), random)
        authors.sort(key=first.__ne__)
    if request.mode is None:
        return loop.Single(), authors
    # Nearly every swarm passes, so a strategy wins by doing better than most.
    swarms = [each for each in past if each.strategy and bool(each.model) == bool(authors)]
    usual = median(each.score for each in swarms) if swarms else 0
    record = ((each.strategy, bool(each.passed and each.score >= usual)) for each in swarms)
    strategy = request.strategy or brain.thompson(list(loop.STRATEGIES), record, random)
    return loop.Swarm(request.personas or brain.PERSONAS, strategy), authors


def _tally(run: Run, domain: str) -> Tally | None:
    if run.outcome in ("interrupted", "unchecked"):
        return None  # It says nothing of how well the run would have gone.
    best = run.best
    # A model that had to be relieved did not pass.
    passed = run.outcome == "passed" and (
        run.mode == "collab" or bool(best and best.model == run.model)
    )
    model = "+".join(
        dict.fromkeys(filter(None, [run.model, *(each.data.get("model") for each in run.events)]))
    )
    return Tally(
        time.time(), domain, model if run.mode == "collab" else run.model, run.strategy, best is not None, passed,
        best.score if best else 0, run.calls, run.tokens, run.seconds,
    )  # fmt: skip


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
