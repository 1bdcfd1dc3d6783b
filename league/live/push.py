"""Tells open pages that something changed. It never says what: each page fetches its own view."""

import asyncio
from functools import partial

from channels.layers import get_channel_layer
from django.db import transaction

from league.core.courier import Courier

SEND_TIMEOUT_SECONDS = 5

courier = Courier("page update")
_socket_loop: asyncio.AbstractEventLoop | None = None


def announce(topic: str, version: int) -> None:
    """Tells those who watch `topic`, such as "season-3", once the transaction commits.

    Any thread may call it. A channel layer that is down neither fails nor delays the caller.
    """
    deliver = partial(_deliver, topic, version)
    transaction.on_commit(lambda: courier.send(deliver))


def deliver_on_this_loop() -> None:
    """Notes where this process's sockets wait: the in-memory layer wakes them only from there."""
    global _socket_loop
    _socket_loop = asyncio.get_running_loop()


def _deliver(topic: str, version: int) -> None:
    message = {"type": "changed", "topic": topic, "version": version}
    send = asyncio.wait_for(get_channel_layer().group_send(topic, message), SEND_TIMEOUT_SECONDS)
    if _socket_loop is not None and _socket_loop.is_running():
        asyncio.run_coroutine_threadsafe(send, _socket_loop).result(SEND_TIMEOUT_SECONDS)
    else:
        asyncio.run(send)
