"""The warm browser of this process, on a thread of its own.

A cell already runs inside an event loop, so Playwright cannot share the caller's thread.
"""

from __future__ import annotations

import asyncio
import atexit
import os
import sys
import threading
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from ._tab import Tab

Result = TypeVar("Result")

_RUNS_IN_A_LIFE = 200
"""The browser keeps a little of every piece, so it is replaced now and then."""


class Browser:
    def __init__(self, *, online: bool) -> None:
        self._online, self._runs = online, 0
        self._turn = threading.Lock()
        self._starting = threading.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tab: Future[Tab] | None = None

    def submit(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        if self._loop is None:
            # Jupyter's choice of loop on Windows cannot start processes.
            windows = sys.platform == "win32"
            self._loop = vars(asyncio)["ProactorEventLoop" if windows else "SelectorEventLoop"]()
            threading.Thread(target=self._loop.run_forever, name="liminal", daemon=True).start()
            atexit.register(self.close)
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def start(self) -> Future[Tab]:
        """Has a tab opened, unless one is open or on its way."""
        with self._starting:
            tab = self._tab
            if tab is None or (tab.done() and tab.exception()):
                self._discard()
                tab = self._tab = self.submit(_open(self._online))
            return tab

    def prepare(self, rig: dict[str, Any]) -> None:
        self.submit(_prepare(self.start(), rig))

    @contextmanager
    def tab(self) -> Iterator[Tab]:
        """The tab, for one caller at a time. A caller that fails may have left it stuck."""
        with self._turn:
            tab = self.start().result()
            if not self.submit(tab.answers()).result():
                self._discard()
                tab = self.start().result()
            try:
                yield tab
            except BaseException:
                self._discard()
                raise
            self._runs += 1
            if self._runs % _RUNS_IN_A_LIFE == 0:
                self._discard()
                self.start()

    def close(self) -> None:
        with suppress(Exception):
            if closing := self._discard():
                closing.result(timeout=10)

    def _discard(self) -> Future[None] | None:
        opening, self._tab = self._tab, None
        return self.submit(_close(opening)) if opening else None


async def _open(online: bool) -> Tab:
    # Imported here, so that the caller's thread does not wait for Playwright to load.
    from ._tab import Tab

    return await Tab.open(online=online)


async def _prepare(opening: Future[Tab], rig: dict[str, Any]) -> None:
    with suppress(Exception):  # The run that follows will meet the same trouble, and report it.
        tab = await asyncio.wrap_future(opening)
        await tab.teach(rig["bundles"])
        await tab.call("prepare", rig)


async def _close(opening: Future[Tab]) -> None:
    with suppress(Exception):
        await (await asyncio.wrap_future(opening)).close()


@cache
def browser_for(online: bool) -> Browser:
    """Pieces that may use the network get a second browser, so that the first can have none."""
    return Browser(online=online)


if hasattr(os, "register_at_fork"):
    # A forked child has the parent's state but not its thread.
    os.register_at_fork(after_in_child=browser_for.cache_clear)


def warm() -> Future[Tab]:
    """Starts the browser in the background."""
    return browser_for(False).start()
