"""One thin module for each way of putting a conversation on the wire."""

import json
from dataclasses import dataclass
from typing import Any, Protocol

from .._messages import Ask, Json, Reply


@dataclass(frozen=True)
class Prompt:
    """An `Ask`, fitted to one model."""

    model: str
    ask: Ask
    max_tokens: int
    states_max_tokens: bool
    """Whether to send it where the format would do without."""


class Wire(Protocol):
    def headers(self, key: str) -> dict[str, str]: ...

    def request(self, prompt: Prompt) -> tuple[str, Json]:
        """The path and the body."""

    def absorb(self, chunk: Json, reply: Reply) -> None: ...


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


def given(**fields: Any) -> Json:
    """The fields that have a value. Providers refuse nulls and empty lists."""
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def system_text(ask: Ask) -> str:
    return "\n\n".join(each.content for each in ask.messages if each.role == "system")


def arguments_of(text: str) -> Json:
    """A call's arguments as an object. If they were not one, its tool has already said so."""
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {}
