"""From a request to a piece: by replay where there is one, and otherwise by a run."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from random import Random
from typing import Any, Unpack, cast

from liminal_nb import brain, critics, domains, loop, settings, stage
from liminal_nb.core import (
    Brief,
    CanvasOptions,
    CreationError,
    Interrupted,
    ModelError,
    Run,
    StoreError,
    limits,
    progress,
)
from liminal_nb.store import Check, Experience, Store, Version

from ._casting import line_up, tally_of
from ._data import Data
from ._feeding import enriched, give_back
from ._piece import Piece
from ._preferring import as_preferred
from ._request import Models, Request, domain_for, request_for
from ._saved_outputs import adopt_saved_output
from ._soundtracks import is_recording, recording_of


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
    data: Mapping[str, Any] | None = None,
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
    bound = Data(data)
    request = request_for(
        cast("str", brief), domain, None, options, bound, seed=seed, model=model, mode=mode,
        strategy=strategy, personas=personas, palette=palette, gate=gate, max_iterations=max_iterations,
    )  # fmt: skip
    request = as_preferred(request, options, names_its_domain=bool(domain))
    return fulfil(request, Store(settings.store_folder()), bound, fresh=fresh)


def fulfil(request: Request, store: Store, data: Data, *, fresh: bool) -> Piece:
    known = store.follow("replay", request.key)
    if not fresh and (known := known or adopt_saved_output(request, store)):
        return Piece(known, store, request, replayed=True, data=data).resume_edit()
    if request.model:
        store.try_writing()  # Before a model is paid
    with progress():
        return _run(request, store, data, fresh)


def _run(request: Request, store: Store, data: Data, fresh: bool) -> Piece:
    random = Random(secrets.token_hex() if fresh else request.wish)
    parent = request.parent
    usual_seed = parent.source.seed if parent else random.randrange(limits.USUAL_SEEDS)
    brief = Brief(
        request.text,
        request.domain,
        usual_seed if request.seed is None else request.seed,
        request.canvas,
        revises=parent.source if parent else None,
        earlier=parent.briefs if parent else (),
        by_hand=_written_by_hand(parent, store) if parent else (),
        packets=data.packets,
    )
    if likely := brain.likely_code(brief):
        # While the model writes. A mapping may name parameters that only the real piece has.
        plain = replace(brief.canvas, audio=None)
        stage.prepare(replace(brief, canvas=plain).source(likely))
    brief = enriched(
        brief, store, Random(f"{request.wish} {brief.seed}"), for_a_model=bool(request.model)
    )
    experience = Experience(store.folder)
    mode, authors = line_up(request, experience, random)
    result = loop.iterate(
        brief,
        mode,
        models=authors,
        patterns=experience.patterns(request.domain) if authors else [],
        rounds=request.max_iterations or loop.MAX_ITERATIONS,
        gate=critics.gate_named(request.gate),
        random=random,
    )

    run = result.run
    try:
        version = _keep(result, brief, request, store)
    except StoreError as error:
        raise StoreError(f"{error} The code is in this error's .run.best.code.", run=run) from None
    with suppress(StoreError):  # The piece is safe, and matters more.
        experience.add(tally_of(run, request.domain), result.learned)
    piece = Piece(version, store, request if run.replays else None, data=data) if version else None
    if piece and run.replays:
        give_back(piece, run)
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


def _keep(result: loop.Result, brief: Brief, request: Request, store: Store) -> Version | None:
    """The pointer goes last, so that a run that is killed half way leaves nothing that replays."""
    run = result.run
    store.add_run(run)
    if not (best := run.best):
        return None
    version = Version.new(
        brief.source(best.code), "made", parent=request.parent, briefs=brief.history, run=run.id
    )
    store.add_version(version)
    if best.critique:
        store.set_check(version, Check(best.critique, result.still))
    if run.replays:
        store.point("replay", request.key, version)
    return version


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
