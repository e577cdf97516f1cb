"""The one registry of checks on pieces, model calls, tools, votes, runs and the store.

>>> configure("M5", calls=20)
>>> table()
"""

from ._enforcing import enforce, findings_on, supervising
from ._guardrail import Guardrail, Options
from ._portable import Portable
from ._privacy import with_secrets_back, without_keys
from ._registry import Table, add, configure, remove, table
from ._review import Review, review, rules_in_force

__all__ = [
    "Guardrail",
    "Options",
    "Portable",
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
    "with_secrets_back",
    "without_keys",
]
