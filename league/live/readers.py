"""One open socket, and what waits to be sent on it."""

import asyncio
from contextlib import suppress
from enum import IntEnum

from league.live.feeds import Message
from league.live.identity import Identity

MOST_WAITING = 50


class Closing(IntEnum):
    """Why a socket is closed."""

    FAILED = 1011
    # The browser's access changed, and it may connect again as who it now is.
    LAPSED = 4001
    REFUSED = 4003


class Reader:
    """Each has a queue of its own, so a slow phone holds up nobody."""

    def __init__(self, session_key: str | None) -> None:
        self.session_key = session_key
        self.identity: Identity | None = None
        self.closing: Closing | None = None
        self._waiting: list[Message] = []
        self._has_mail = asyncio.Event()

    def post(self, messages: list[Message]) -> None:
        """A whole page makes all that waits before it needless."""
        if self.closing:
            return
        if any(message.is_whole for message in messages):
            self._waiting = []
        self._waiting += messages
        self._has_mail.set()
        if len(self._waiting) > MOST_WAITING:
            self.close(Closing.FAILED)

    def close(self, why: Closing) -> None:
        self.closing, self._waiting = why, []
        self._has_mail.set()

    async def collect(self, within: float) -> list[Message]:
        """What has been posted, or nothing if the time runs out first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                await self._has_mail.wait()
        self._has_mail.clear()
        messages, self._waiting = self._waiting, []
        return messages
