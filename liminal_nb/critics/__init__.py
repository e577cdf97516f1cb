"""Judges a piece by what it showed and played when it ran, and never by its source."""

from ._critic import Critic, Mark
from ._evidence import Evidence, oklab
from ._judge import judge
from ._wishes import COLOURS, Wishes

__all__ = ["COLOURS", "Critic", "Evidence", "Mark", "Wishes", "judge", "oklab"]
