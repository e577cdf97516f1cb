"""New code for a candidate, from a model or from the composer."""

from random import Random

from liminal_nb import brain, critics, domains, loop
from liminal_nb.core import Brief, ModelError, Source

_OTHER_CODE = 6000


def rewritten(job: tuple[Source, tuple[str, ...], Source, str | None, int]) -> str | None:
    """The first parent's code, changed, or crossed with the other's if that is another program."""
    source, briefs, other, model, number = job
    random = Random(number)
    if not model:
        # The parents' genes go in afterwards, so the words are all that the composer needs of them.
        brief = Brief(briefs[0] if briefs else "a piece", source.domain, source.seed, source.canvas)
        if not brain.techniques(source.domain):
            return None
        return brain.compose(
            brief, random, rank=random.randrange(4), bias=random.choice(brain.PERSONAS).bias
        ).code
    if other.code == source.code:
        change = f"Make it different in one bold way. {random.choice(brain.PERSONAS).voice}"
    else:
        title = domains.registry[other.domain].title
        change = f"Make it different by working in the main idea of this {title} program:\n{other.code[:_OTHER_CODE]}"
    brief = Brief(
        change,
        source.domain,
        source.seed,
        source.canvas,
        revises=source.bound({}),
        earlier=briefs,
        packets=source.packets,
    )
    run = loop.iterate(
        brief,
        loop.Mode(),
        models=[model],
        patterns=[],
        rounds=1,
        gate=critics.GATES["lenient"],
        random=random,
    ).run
    if run.outcome == "interrupted":
        raise KeyboardInterrupt
    if run.problem and not run.attempts:
        raise ModelError(run.problem, run=run)
    return run.attempts[0].code or None
