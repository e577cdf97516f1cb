"""Plain typed functions that a model may call."""

import asyncio
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from pydantic import TypeAdapter, validate_call
from pydantic_core import from_json, to_json

from liminal_nb.core import Registry

from ._threads import workers


@dataclass(frozen=True)
class Tool:
    """Its name, docstring and annotations are what the model is told."""

    function: Callable[..., object]
    confined: bool = False
    """It can do no harm, whoever asks. Only such a tool is called once a conversation holds data."""
    source: str | None = None
    """Where its results come from, if they are data that someone else wrote."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "description": inspect.getdoc(self.function) or "",
            "parameters": TypeAdapter(cast("Any", self.function)).json_schema(),
        }

    def call(self, arguments: str) -> str:
        """Its result for JSON arguments. An error is a result too, so the model can try again."""
        try:
            result = validate_call(self.function)(**from_json(arguments or "{}"))
            if inspect.iscoroutine(result):
                # On a thread, as this one may already be running an event loop.
                with workers() as start:
                    result = start(asyncio.run, result).result()
        except Exception as error:
            return f"{type(error).__name__}: {error}"
        return result if isinstance(result, str) else to_json(result, fallback=repr).decode()


registry: Registry[Tool] = Registry("tool", Tool)


def as_tool(given: Callable[..., object] | Tool | str) -> Tool:
    """A name is that of a tool that a plugin adds."""
    if isinstance(given, str):
        return registry[given]
    return given if isinstance(given, Tool) else Tool(given)
