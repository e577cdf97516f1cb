"""Who works on a run, going by how earlier ones went."""

import time
from random import Random
from statistics import median

from liminal_nb import brain, loop
from liminal_nb.core import Run
from liminal_nb.store import Experience, Tally

from ._request import Request


def line_up(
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
    # The composer reads a refinement in only one way, so a swarm would add only what was not asked.
    if request.mode is None or (request.parent and not authors):
        return loop.Mode(), authors
    # Nearly every swarm passes, so a strategy wins by doing better than most.
    swarms = [each for each in past if each.strategy and bool(each.model) == bool(authors)]
    usual = median(each.score for each in swarms) if swarms else 0
    record = ((each.strategy, bool(each.passed and each.score >= usual)) for each in swarms)
    strategy = request.strategy or brain.thompson(list(loop.STRATEGIES), record, random)
    return loop.Swarm(request.personas or brain.PERSONAS, strategy), authors


def tally_of(run: Run, domain: str) -> Tally | None:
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
