"""Judges a piece by what it showed when it ran, and never by its source."""

from ._review import Review, review
from ._wishes import COLOURS, Wishes

__all__ = ["COLOURS", "Review", "Wishes", "review"]
