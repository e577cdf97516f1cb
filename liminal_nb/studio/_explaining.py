"""What went into a piece, and why this version won."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from liminal_nb import domains
from liminal_nb.core import Attempt, Displayable, Run, notices
from liminal_nb.store import Version

_PACKAGE = re.compile(r"^(\S+) (\d+\.\d\S*) \((.*)\)$", re.MULTILINE)


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    licence: str


@dataclass(frozen=True, repr=False)
class Explanation(Displayable):
    sections: dict[str, list[str]]
    libraries: list[Library]
    """Its bill of materials: every package in the bundles that it runs on."""

    def __repr__(self) -> str:
        return "\n".join("\n  ".join([heading, *lines]) for heading, lines in self.sections.items())


def explain(version: Version, run: Run | None) -> Explanation:
    program = domains.program_of(version.source)
    found = (
        each
        for name in (*program.bundles, *program.carries)
        for each in _PACKAGE.findall(notices(name))
    )
    libraries = [Library(*each) for each in dict.fromkeys(found)]
    sections = {"What went in": list(_inputs(version, run))}
    if run:
        sections["Attempts"] = [
            _outcome(number, each) for number, each in enumerate(run.attempts, 1)
        ]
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
    if canvas.audio:
        yield f"It follows {'a recording' if canvas.audio.recording else 'the microphone'}."
    if run:
        made = (
            f"{run.model} wrote it, in {run.calls} calls and {run.tokens:,} tokens"
            if run.model
            else "The composer made it, with no model"
        )
        yield f"{made}, in {run.seconds:.1f} s."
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
        if run.retrieval:
            yield f"The library was searched by {run.retrieval}."
    if version.origin == "edited":
        yield "You have edited it since."


def _outcome(number: int, attempt: Attempt) -> str:
    if not (critique := attempt.critique):
        return f"{number}. It was not run."
    return f"{number}. It {critique.verdict}." + "".join(
        f" {each}" for each in critique.findings[:1]
    )


def _reasons(run: Run) -> Iterator[str]:
    if not (best := run.best) or not best.critique:
        yield "There was no browser, so it was kept unchecked."
        return
    number, working = run.attempts.index(best) + 1, sum(each.usable for each in run.attempts)
    if run.outcome == "passed":
        yield f"Attempt {number} was the first to pass the gate and the board."
    else:
        yield f"No attempt passed. Attempt {number} had the best score of the {working} that worked. {run.problem}".strip()
    if marks := best.critique.marks:
        weakest = min(marks, key=marks.__getitem__)
        yield f"Its weakest mark is {weakest}, at {marks[weakest]:.2f}."
    if best.verdict:
        yield f"{best.verdict.decision} {best.verdict.basis}"
