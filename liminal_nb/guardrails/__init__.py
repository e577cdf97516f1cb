"""The one registry of checks on pieces, model calls, tools, votes, runs and the store.

>>> configure("M5", calls=20)
>>> table()
"""

from ._enforcing import enforce, findings_on, supervising
from ._guardrail import Guardrail, Options
from ._privacy import TAKEN_OUT, without_keys
from ._registry import Table, add, configure, remove, table
from ._review import Review, review, rules_in_force

__all__ = [
    "TAKEN_OUT",
    "Guardrail",
    "Options",
    "Review",
    "Table",
    "add",
    "configure",
    "enforce",
    "findings_on",
    "remove",
    "review",
    "rules_in_force",
    "supervising",
    "table",
    "without_keys",
]
