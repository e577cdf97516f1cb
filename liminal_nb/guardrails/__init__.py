"""The checks that decide whether a piece works, and the review that runs them all."""

from ._guardrail import Guardrail
from ._review import Review, review

__all__ = ["Guardrail", "Review", "review"]
