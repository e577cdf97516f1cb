from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol

from ._messages import Prompt, Reply

if TYPE_CHECKING:
    import httpx

Json = dict[str, Any]


class Wire(Protocol):
    """One way of putting a conversation on the wire. Each is a module of this package."""

    PATH: str

    def request(self, prompt: Prompt) -> Json: ...

    def chunks(self, response: httpx.Response) -> Iterator[Json]: ...

    def absorb(self, chunk: Json, reply: Reply) -> None: ...
