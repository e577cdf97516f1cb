"""What went into a piece, and why this version won."""

from collections.abc import Iterator
from dataclasses import dataclass

from liminal_nb import domains
from liminal_nb.core import Attempt, Displayable, Library, Run, libraries_in
from liminal_nb.store import Version


@dataclass(frozen=True, repr=False)
class Explanation(Displayable):
    sections: dict[str, list[str]]
    libraries: list[Library]
    """Its bill of materials: every package in the bundles that it runs on."""

    def __repr__(self) -> str:
        return "\n".join("\n  ".join([heading, *lines]) for heading, lines in self.sections.items())


def explain(version: Version, run: Run | None) -> Explanation:
    program = domains.program_of(version.source)
    names = (*program.bundles, *program.carries)
    libraries = list(dict.fromkeys(each for name in names for each in libraries_in(name)))
    sections = {"What went in": list(_inputs(version, run))}
    if run:
        sections["Attempts"] = [
            _outcome(number, each) for number, each in enumerate(run.attempts, 1)
        ]
        sections["Commitments"] = list(run.commitments)
        sections["Recoveries"] = list(map(str, run.recoveries))
        sections["Why this one"] = list(_reasons(run))
        sections["Guardrails"] = [f"{each.guardrail}: {each}" for each in run.findings]
    listed = [f"{each.name} {each.version} ({each.licence})" for each in libraries]
    sections["Libraries"] = [
        ", ".join(listed[:6]) + f" and {len(listed) - 6} more" * (len(listed) > 6)
    ] * bool(listed)
    return Explanation({heading: lines for heading, lines in sections.items() if lines}, libraries)


def _inputs(version: Version, run: Run | None) -> Iterator[str]:
    source, canvas = version.source, version.source.canvas
    yield f"The brief: {'; then '.join(version.briefs)}" if version.briefs else "Your own code."
    yield f"{domains.registry[source.domain].title}, seed {source.seed}, {canvas.width} by {canvas.height} px."
    if canvas.palette:
        yield f"A locked palette: {' '.join(canvas.palette)}"
    yield from (f"The data {each.name}: {each.shape}." for each in canvas.data or ())
    if canvas.audio:
        yield f"It follows {'a recording' if canvas.audio.recording else 'the microphone'}."
    if run:
        author = (run.best and run.best.model) or run.model
        yield f"{f'{author} wrote it' if author else 'The composer made it, with no model'}, in {run.cost}."
        if run.strategy:
            yield f"It came from a {run.strategy} swarm."
        if run.best and run.best.note:
            yield run.best.note
        given = dict.fromkeys(
            name
            for each in run.events
            if each.kind == "retrieval"
            for name in each.data.get("given", ())
        )
        if given:
            yield f"It was shown: {', '.join(given)}."
        for seed in {
            each.data["id"]: each.data for each in run.events if each.kind == "seed"
        }.values():
            yield f"It drew on seed {seed['id']}, from {' and '.join(seed['sources'])}: {seed['text']}"
        if run.retrieval:
            yield f"The library was searched by {run.retrieval}."
    if version.origin == "edited":
        yield "You have edited it since."


def _outcome(number: int, attempt: Attempt) -> str:
    if not (critique := attempt.critique):
        return f"{number}. It was not run."
    subject = f"{attempt.persona}'s, in round {attempt.round}," if attempt.persona else "It"
    return f"{number}. {subject} {critique.verdict}." + "".join(
        f" {each}" for each in critique.findings[:1]
    )


def _reasons(run: Run) -> Iterator[str]:
    if not (best := run.best) or not best.critique:
        yield "There was no browser, so it was kept unchecked."
        return
    number, working = run.attempts.index(best) + 1, sum(each.usable for each in run.attempts)
    if votes := [each.message for each in run.events if each.kind == "vote"]:
        yield f"Attempt {number} was kept. In the last vote, {votes[-1]}. {run.problem}".strip()
    elif run.outcome == "passed":
        yield f"Attempt {number} was the first to pass the gate and the board."
    else:
        yield f"No attempt passed. Attempt {number} came furthest of the {working} that worked. {run.problem}".strip()
    if marks := best.critique.marks:
        weakest = min(marks, key=marks.__getitem__)
        yield f"Its weakest mark is {weakest}, at {marks[weakest]:.2f}."
    if best.verdict:
        yield f"{best.verdict.decision} {best.verdict.basis}"
