"""Work that may go to other processes or machines. The executor does the scheduling."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from .errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")


def spread(
    function: Callable[[Item], Result], items: Iterable[Item], executor: Any, ahead: int = 64
) -> Iterator[Result]:
    """The results in order. `executor` is one of `concurrent.futures`, a Dask client, or None for here."""
    if executor is None:
        yield from map(function, items)
        return
    if not hasattr(executor, "submit"):
        raise InputError(
            f"executor must be a concurrent.futures executor or a Dask client, not {type(executor).__name__}."
        )
    rest = iter(items)
    waiting = deque(executor.submit(function, each) for each in islice(rest, ahead))
    try:
        while waiting:
            result = waiting[0].result()
            waiting.popleft()
            waiting.extend(executor.submit(function, each) for each in islice(rest, 1))
            yield result
    finally:
        for future in waiting:
            future.cancel()
