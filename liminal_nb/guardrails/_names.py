"""Finds calls to things that the pinned libraries do not have, and suggests what they do."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from liminal_nb import domains
from liminal_nb.core import Finding
from liminal_nb.critics import Evidence

from ._guardrail import Options, strictly

_MISSING = re.compile(
    r"(?P<name>[\w$.()]+) is not (?:defined|a function|a constructor)"
    r"|'(?P<glsl>\w+)' : (?:undeclared identifier|no matching overloaded function)"
)


def real_names(evidence: Evidence, options: Options) -> Iterator[Finding]:
    code, inspection = evidence.source.code, evidence.capture.inspection
    domain = domains.registry[evidence.source.domain]
    thrown = {
        found["name"] or found["glsl"]: fault.line
        for fault in evidence.capture.errors
        if (found := _MISSING.search(fault.message))
    }
    unused = {name: domain.borrowed_names(code).get(name) for name in inspection.unknown}
    # A script that failed early never got to define its own names.
    for name, line in (thrown if evidence.capture.errors else unused).items():
        owner, _, member = name.rpartition(".")
        known: Iterable[str] = inspection.vocabulary.get(owner) or inspection.vocabulary.get(
            "." if owner else "", []
        )
        own = (
            []
            if owner
            else re.findall(r"\b(?:function|const|let|var|class|float|vec\d|int)\s+([\w$]+)", code)
        )
        candidates = [each for each in (*known, *own, *domain.built_in) if not each.startswith("_")]
        if member in candidates and name in thrown:
            continue  # The name is real, and was used on the wrong thing or too early.
        meant = domain.instead_of.get(member) or _nearest(member, candidates)
        hint = f"Did you mean {meant}?" if meant else "Define it, or use something that exists."
        message = (
            f"{domain.title} has no {name if owner in inspection.vocabulary else member}. {hint}"
        )
        yield Finding(
            "invented-name", "warning" if name in thrown else strictly(evidence), message, line
        )


def _nearest(name: str, known: Iterable[str]) -> str | None:
    by_lower = {each.lower(): each for each in known}
    close = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.72)
    # Models put a verb before a real name, as in drawCircle and setFill.
    bare = re.sub(r"^(?:draw|set|make|create|add)", "", name).lower()
    return by_lower.get(bare) or (by_lower[close[0]] if close else None)
