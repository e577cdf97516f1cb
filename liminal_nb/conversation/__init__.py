"""Conversations as ordinary functions. Every model call in Liminal goes through here.

>>> from liminal_nb import conversation as L
>>> L.user("Suggest a motif for a tide poster.")
>>> motif = L.assistant()
"""

from liminal_nb.models import Message, Reply

from ._answering import assistant, ping, reply
from ._concurrency import assistant_async, branches, branches_async, stream
from ._patterns import refine, route, vote
from ._saying import append, clear, data, messages, system, user
from ._scope import Thread, Transcript, branch, thread
from ._tools import Tool, as_tool

__all__ = [
    "Message",
    "Reply",
    "Thread",
    "Tool",
    "Transcript",
    "append",
    "as_tool",
    "assistant",
    "assistant_async",
    "branch",
    "branches",
    "branches_async",
    "clear",
    "data",
    "messages",
    "ping",
    "refine",
    "reply",
    "route",
    "stream",
    "system",
    "thread",
    "user",
    "vote",
]
