"""Tells every web process that a topic, such as "season-3", changed."""

import asyncio
import json
import logging
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from django.conf import settings
from django.db import transaction

from league.core.courier import Courier

if TYPE_CHECKING:
    from redis import Redis

logger = logging.getLogger(__name__)

CHANNEL = "peckingorder-live"
TIMEOUT_SECONDS = 5
RETRY_SECONDS = 1


class Notice(NamedTuple):
    topic: str
    version: int
    # Given when only this table's deals or online game changed.
    table_id: int | None = None
    # What the write saved, for feeds in its own process, which then need not read it back.
    saved: object = None


courier = Courier("page update")
_this_process = uuid4().hex
_listeners: list[Callable[[Notice], object]] = []


def announce(topic: str, version: int, table_id: int | None = None, saved: object = None) -> None:
    """Sent once the transaction commits. A Redis that is down neither fails nor delays it."""
    transaction.on_commit(partial(_send, Notice(topic, version, table_id, saved)), robust=True)


async def listen(hear: Callable[[Notice], None]) -> None:
    """Calls `hear` on this event loop until cancelled. A notice may be lost on the way."""
    loop = asyncio.get_running_loop()

    def listener(notice: Notice) -> None:
        loop.call_soon_threadsafe(hear, notice)

    _listeners.append(listener)
    try:
        await (_listen_to_redis(hear) if settings.REDIS_URL else asyncio.Future())
    finally:
        _listeners.remove(listener)


def _send(notice: Notice) -> None:
    if settings.REDIS_URL:
        text = json.dumps([_this_process, notice.topic, notice.version, notice.table_id])
        courier.send(lambda: _redis().publish(CHANNEL, text))
    for listener in _listeners:
        listener(notice)


@cache
def _redis() -> "Redis":
    from redis import Redis  # Only the `prod` extra has it.

    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
    )


async def _listen_to_redis(hear: Callable[[Notice], None]) -> None:
    from redis.asyncio import Redis, RedisError

    while True:
        try:
            async with Redis.from_url(settings.REDIS_URL) as redis, redis.pubsub() as channel:
                await channel.subscribe(CHANNEL)
                while True:
                    message = await channel.get_message(True, timeout=TIMEOUT_SECONDS)
                    if message:
                        sender, *notice = json.loads(message["data"])
                        if sender != _this_process:
                            hear(Notice(*notice))
        except (RedisError, OSError) as error:
            logger.warning("Cannot hear of page updates: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
