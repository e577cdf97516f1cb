"""Conversations as ordinary functions. Every model call in Liminal goes through here."""

from ._thread import Thread, assistant, branch, messages, reply, system, thread, user

__all__ = ["Thread", "assistant", "branch", "messages", "reply", "system", "thread", "user"]
