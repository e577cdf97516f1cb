"""Repairs the user's files with tools, keeps the ledger of tasks, and tells what a sentence asks for."""

from ._ledger import Ledger, ledger
from ._preferences import Preferences, adopt, forget, prefer, preferences, styles_for
from ._repair import Repair, fix
from ._router import MEANINGS, Intent, intent_of
from ._vault import Vault
from ._web import Fetcher, Search, anchored

__all__ = [
    "MEANINGS",
    "Fetcher",
    "Intent",
    "Ledger",
    "Preferences",
    "Repair",
    "Search",
    "Vault",
    "adopt",
    "anchored",
    "fix",
    "forget",
    "intent_of",
    "ledger",
    "prefer",
    "preferences",
    "styles_for",
]
