"""Sends messages that may be lost, from a thread of its own, so that no write waits for one."""

import atexit
import logging
import queue
import threading
from collections.abc import Callable

logger = logging.getLogger(__name__)

BACKLOG_LIMIT = 10_000
EXIT_GRACE_SECONDS = 1


class Courier:
    """Runs errands in order. One that fails, or finds the backlog full, is logged and dropped."""

    def __init__(self, cargo: str) -> None:
        self._cargo = cargo
        self._errands: queue.Queue[Callable[[], object]] = queue.Queue(BACKLOG_LIMIT)
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()
        atexit.register(self.flush)

    def send(self, errand: Callable[[], object]) -> None:
        with self._starting:
            # Started on first use, and again in a forked worker, which inherits no threads.
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name=self._cargo, daemon=True)
                self._thread.start()
        try:
            self._errands.put_nowait(errand)
        except queue.Full:
            logger.warning("Dropped a %s: too many are waiting.", self._cargo)

    def flush(self, timeout: float = EXIT_GRACE_SECONDS) -> None:
        """Gives what was sent so far a moment to leave."""
        if self._thread is not None and self._thread.is_alive():
            done = threading.Event()
            self.send(done.set)
            done.wait(timeout)

    def _run(self) -> None:
        while True:
            errand = self._errands.get()
            try:
                errand()
            except Exception as error:
                logger.warning("Could not send a %s: %s", self._cargo, error)
