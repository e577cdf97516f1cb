"""The project's pieces and runs: SQLite, with pictures as content-addressed files."""

from ._audit import AuditLog
from ._store import Check, Store
from ._version import Origin, Version, fingerprint

__all__ = ["AuditLog", "Check", "Origin", "Store", "Version", "fingerprint"]
