"""Work that no cell waits for. The kernel stays free for other cells, and to stop it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context

from liminal_nb import models
from liminal_nb.core import Event, Listener, in_background, listen


class Background:
    """A thread, which stops at its next event or in the middle of a model's answer."""

    def __init__(self, work: Callable[[], object], listener: Listener = lambda _: None) -> None:
        self._stop, self.stopped = models.Stop(), threading.Event()
        self._work, self._listener = work, listener
        self._thread = threading.Thread(target=Context().run, args=[self._run], daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wait(self) -> None:
        self._thread.join()

    def stop(self) -> None:
        self.stopped.set()
        self._stop.set()

    def _run(self) -> None:
        def heard(event: Event) -> None:
            if self.stopped.is_set():
                raise KeyboardInterrupt
            self._listener(event)

        in_background.set(True)
        self._stop.adopt()
        with listen(heard), suppress(KeyboardInterrupt):
            self._work()
