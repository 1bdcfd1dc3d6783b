"""Compares the open pages with the database each second, since any notice may be lost."""

import asyncio
import logging
from functools import partial
from time import monotonic

from django.db import Error

from league.live.hub import Hub
from league.live.identity import lapsed
from league.live.lanes import Lane
from league.live.pages import OpenPage
from league.live.push import Notice
from league.live.readers import Closing
from league.live.versions import stored_versions

logger = logging.getLogger(__name__)

REST_SECONDS = 0.8
# The notice of a write that has just been committed may still be on its way.
GRACE_SECONDS = 0.2
IN_DOUBT_AFTER_SECONDS = 3
# For what changes with no version, such as a league's name or the time of day.
REDRAW_AFTER_SECONDS = 60
# No push waits for this: each checks its own readers.
READERS_A_ROUND = 200


class Patrol:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.lane: Lane[OpenPage] = Lane("patrol")
        # When the database was last found to hold nothing that the hub had not heard of.
        self._sure_at = monotonic()
        self._is_public: dict[str, bool | None] = {}
        self._rounds = 0

    @property
    def is_in_doubt(self) -> bool:
        return monotonic() - self._sure_at > IN_DOUBT_AFTER_SECONDS

    async def run(self) -> None:
        while True:
            await asyncio.sleep(REST_SECONDS)
            try:
                await self._find_missed_changes()
                await self._close_lapsed()
            except Error as error:
                logger.warning("Could not check the live pages: %s", error)
            for page in self.hub.pages.values():
                if monotonic() - page.drawn_at > REDRAW_AFTER_SECONDS:
                    self.hub.redraw(page, in_a_hurry=False)

    async def _find_missed_changes(self) -> None:
        stored = await self.lane.call(partial(stored_versions, list(self.hub.by_topic)))
        await asyncio.sleep(GRACE_SECONDS)
        for topic, (version, is_public) in stored.items():
            has_turned = self._is_public.get(topic, is_public) != is_public
            # One whose version the hub does not know may have changed as its page was first drawn.
            if has_turned or version > self.hub.versions.get(topic, -1):
                self.hub.hear(Notice(topic, version))
        self._is_public = {topic: is_public for topic, (_, is_public) in stored.items()}
        self._sure_at = monotonic()

    async def _close_lapsed(self) -> None:
        known = [
            (reader.identity, reader)
            for page in self.hub.pages.values()
            for reader in page.readers
            if reader.identity and reader.session_key
        ]
        self._rounds += 1
        shifts = len(known) // READERS_A_ROUND + 1
        readers = dict(known[self._rounds % shifts :: shifts])
        for identity in await self.lane.call(partial(lapsed, readers.keys())):
            readers[identity].close(Closing.LAPSED)
