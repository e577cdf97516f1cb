"""Runs the registry at each moment."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

from liminal_nb.core import (
    BudgetError,
    Finding,
    GuardrailError,
    GuardrailWarning,
    Moment,
    emit,
    skip_plugin,
)

from ._builtin import GUARDRAILS
from ._registry import table
from ._spending import Spending, of_the_run


def findings_on(moment: Moment, subject: Any) -> list[Finding]:
    findings = []
    for row in (each for each in table() if each.enabled):
        guardrail = row.guardrail
        try:
            found = (
                list(guardrail.on[moment](subject, row.options)) if moment in guardrail.on else []
            )
            found += guardrail.check(subject) or () if guardrail.check and moment == "piece" else ()
            findings += [replace(each, guardrail=row.id) for each in found]
        except Exception as error:
            if guardrail in GUARDRAILS or row.is_the_users:
                raise  # Without it, a piece that breaks the rule could be called good.
            skip_plugin(f"guardrail {guardrail.name!r}", error)
    return findings


def enforce(moment: Moment, subject: object) -> None:
    """Stops what a guardrail forbids, and reports what it only warns of."""
    for finding in findings_on(moment, subject):
        emit("guardrail", finding.message, finding=asdict(finding))
        if finding.severity == "error":
            kind = BudgetError if finding.rule == "budget" else GuardrailError
            raise kind(f"{finding.guardrail}: {finding.message}")
        if of_the_run.get() is None:
            warnings.warn(f"{finding.guardrail}: {finding.message}", GuardrailWarning, stacklevel=2)


@contextmanager
def supervising() -> Iterator[None]:
    """The calls in the block are one run, with one budget."""
    token = of_the_run.set(Spending())
    try:
        yield
    finally:
        of_the_run.reset(token)
