"""MAP-Elites over what pieces are measured to do."""

from ._matching import Likeness, match
from ._measures import Measure, measures_named
from ._search import BATCH, Founder, Individual, Search
from ._taste import by_taste

__all__ = [
    "BATCH",
    "Founder",
    "Individual",
    "Likeness",
    "Measure",
    "Search",
    "by_taste",
    "match",
    "measures_named",
]
