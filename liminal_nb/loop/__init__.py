"""The one iteration loop. A mode only changes who proposes its candidates, and who picks among them."""

from ._iterate import MAX_ITERATIONS, Result, iterate
from ._modes import Collab, Mode, Single
from ._swarm import STRATEGIES, Swarm

__all__ = ["MAX_ITERATIONS", "STRATEGIES", "Collab", "Mode", "Result", "Single", "Swarm", "iterate"]
