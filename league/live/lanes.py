"""A thread on which pages take turns to be drawn, within a share of the process's time."""

import asyncio
from collections.abc import Awaitable, Callable, Sized
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, thread_time
from typing import Generic, TypeVar

from django.db import close_old_connections, connections

Page = TypeVar("Page", bound=Sized)
Result = TypeVar("Result")


class Lane(Generic[Page]):
    """It works flat out for `burst` seconds, and after that for `share` of the time."""

    def __init__(self, name: str, share: float = 1, burst: float = 1) -> None:
        self._thread = ThreadPoolExecutor(1, f"live-{name}")
        self._share, self._burst = share, burst
        self._credit, self._credited_at = burst, monotonic()
        self._waiting: dict[Page, float] = {}
        self._has_work = asyncio.Event()

    def add(self, page: Page) -> None:
        self._waiting.setdefault(page, monotonic())
        self._has_work.set()

    async def run(self, draw: Callable[[Page, "Lane[Page]"], Awaitable[None]]) -> None:
        while await self._has_work.wait():
            # Next is the page whose readers have waited longest in all.
            now = monotonic()
            page = max(self._waiting, key=lambda one: len(one) * (now - self._waiting[one]))
            del self._waiting[page]
            if not self._waiting:
                self._has_work.clear()
            await draw(page, self)
            await self._rest()

    async def call(self, work: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self._thread.submit(self._work, work))

    def close(self) -> None:
        self._thread.submit(connections.close_all)
        self._thread.shutdown()

    def _work(self, work: Callable[[], Result]) -> Result:
        started = thread_time()
        close_old_connections()
        try:
            return work()
        finally:
            self._credit -= thread_time() - started

    async def _rest(self) -> None:
        now = monotonic()
        self._credit = min(self._burst, self._credit + (now - self._credited_at) * self._share)
        self._credited_at = now
        if self._credit < 0:
            await asyncio.sleep(-self._credit / self._share)
