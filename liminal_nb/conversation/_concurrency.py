"""Parallel branches, streaming and `await`, all over the one blocking implementation."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import as_completed
from queue import SimpleQueue
from typing import Any, TypeVar

from liminal_nb.core import ModelError, limits

from ._answering import Tools, ask, assistant
from ._saying import append
from ._scope import branch
from ._threads import workers

Item = TypeVar("Item")


def branches(
    function: Callable[[Item], Any], items: Iterable[Item], *, at_once: int = 64
) -> list[Any]:
    """`function(item)` for each item, in parallel, each on its own copy of the conversation.

    The results are in the items' order. The first failure stops the rest.
    """
    with workers(limits.whole_number("at_once", at_once, 1, 1024)) as start:
        started = [start(branch(function), item) for item in items]
        for finished in as_completed(started):
            finished.result()
        return [each.result() for each in started]


def stream() -> Iterator[str]:
    """`assistant`, a few words at a time. Leaving the loop early closes the request."""
    arrivals: SimpleQueue[str | None] = SimpleQueue()
    with workers() as start:
        call = start(lambda: ask(on_text=arrivals.put))
        call.add_done_callback(lambda _: arrivals.put(None))
        given = 0
        for text in iter(arrivals.get, None):
            if len(text) > given:
                yield text[given:]
                given = len(text)
        answer = call.result()
    if answer.finish == "length" or not answer.text.strip():
        raise ModelError(f"{answer.model} did not finish its answer. Ask for less.")
    append(answer.message)


async def assistant_async(schema: Any = None, *, tools: Tools = ()) -> Any:
    """`assistant`, without blocking the event loop. Cancelling it closes the request."""
    return await _awaited(lambda: assistant(schema, tools=tools))


async def branches_async(
    function: Callable[[Item], Any], items: Iterable[Item], *, at_once: int = 64
) -> Any:
    """`branches`, without blocking the event loop."""
    return await _awaited(lambda: branches(function, items, at_once=at_once))


async def _awaited(work: Callable[[], Any]) -> Any:
    with workers() as start:
        return await asyncio.wrap_future(start(work))
