"""The project's pieces and runs: SQLite, with pictures as content-addressed files."""

from ._audit import AuditLog
from ._database import connection
from ._experience import Experience, Pattern, Tally
from ._shelf import Shelf
from ._store import Check, Store
from ._version import Origin, Version, fingerprint

__all__ = [
    "AuditLog",
    "Check",
    "Experience",
    "Origin",
    "Pattern",
    "Shelf",
    "Store",
    "Tally",
    "Version",
    "connection",
    "fingerprint",
]
