"""The one iteration loop, and those who propose its candidates."""

from ._iterate import MAX_ITERATIONS, Result, iterate
from ._proposers import Composer, Proposer, Writer

__all__ = ["MAX_ITERATIONS", "Composer", "Proposer", "Result", "Writer", "iterate"]
