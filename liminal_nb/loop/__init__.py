"""The one iteration loop. A mode only changes who proposes its candidates, and who picks among them.

The repair agent takes steps of its own, on the same state, drift and lessons.
"""

from ._contracts import share_kept
from ._drift import drift, watch
from ._iterate import MAX_ITERATIONS, Result, iterate
from ._learning import counts_of, lessons_of
from ._modes import Collab, Mode
from ._state import Candidate, Proposal, State, Task
from ._swarm import STRATEGIES, Swarm

__all__ = [
    "MAX_ITERATIONS",
    "STRATEGIES",
    "Candidate",
    "Collab",
    "Mode",
    "Proposal",
    "Result",
    "State",
    "Swarm",
    "Task",
    "counts_of",
    "drift",
    "iterate",
    "lessons_of",
    "share_kept",
    "watch",
]
