"""The project's pieces and runs: SQLite, with pictures as content-addressed files."""

from ._store import Check, Store
from ._version import Origin, Version, fingerprint

__all__ = ["Check", "Origin", "Store", "Version", "fingerprint"]
