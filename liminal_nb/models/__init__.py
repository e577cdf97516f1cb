"""Providers, their wire formats, and what to do when they fail."""

from ._failover import complete, forget_failures
from ._messages import Ask, Message, Picture, Reply, ToolCall
from ._model import Model, listed, resolve
from ._providers import Provider, providers
from ._roles import ROLES, Role, cast, setting_names
from ._stop import Stop

__all__ = [
    "ROLES",
    "Ask",
    "Message",
    "Model",
    "Picture",
    "Provider",
    "Reply",
    "Role",
    "Stop",
    "ToolCall",
    "cast",
    "complete",
    "forget_failures",
    "listed",
    "providers",
    "resolve",
    "setting_names",
]
