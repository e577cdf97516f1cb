"""Conversations as ordinary functions. Every model call in Liminal goes through here."""

from ._thread import Thread, assistant, branch, messages, reply, system, thread, user
from ._tools import Tool

__all__ = ["Thread", "Tool", "assistant", "branch", "messages", "reply", "system", "thread", "user"]
