"""The one iteration loop. A mode only changes who proposes its candidates, and who picks among them."""

from ._iterate import MAX_ITERATIONS, Result, iterate
from ._modes import Collab, Mode
from ._swarm import STRATEGIES, Swarm

__all__ = ["MAX_ITERATIONS", "STRATEGIES", "Collab", "Mode", "Result", "Swarm", "iterate"]
