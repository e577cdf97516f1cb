"""Providers and their wire formats."""

from ._client import complete
from ._messages import Message, Reply
from ._model import Model, resolve

__all__ = ["Message", "Model", "Reply", "complete", "resolve"]
