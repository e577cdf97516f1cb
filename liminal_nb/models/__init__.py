"""Providers and their wire formats."""

from ._client import complete
from ._messages import Message, Reply
from ._model import Model, Provider, resolve

__all__ = ["Message", "Model", "Provider", "Reply", "complete", "resolve"]
