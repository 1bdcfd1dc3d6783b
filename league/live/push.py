"""Tells open pages that something changed. It never says what: each page fetches its own view."""

import asyncio
from functools import partial
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

from league.core.courier import Courier

SEND_TIMEOUT_SECONDS = 5
EVERY_SOCKET = "every-socket"

courier = Courier("page update")
_socket_loop: asyncio.AbstractEventLoop | None = None


def announce(topic: str, version: int) -> None:
    """Tells those who watch `topic`, such as "season-3", once the transaction commits.

    Any thread may call it. A channel layer that is down neither fails nor delays the caller.
    """
    _send_on_commit(topic, {"type": "changed", "topic": topic, "version": version})


def shut_out(user_id: int | None, player_tokens: list[str]) -> None:
    """Has the open sockets of this account and these links ask again whether they may listen."""
    _send_on_commit(EVERY_SOCKET, {"type": "recheck", "user": user_id, "links": player_tokens})


def deliver_on_this_loop() -> None:
    """Notes where this process's sockets wait: the in-memory layer wakes them only from there."""
    global _socket_loop
    _socket_loop = asyncio.get_running_loop()


def _send_on_commit(topic: str, message: dict[str, Any]) -> None:
    transaction.on_commit(lambda: courier.send(partial(_deliver, topic, message)))


def _deliver(topic: str, message: dict[str, Any]) -> None:
    send = asyncio.wait_for(get_channel_layer().group_send(topic, message), SEND_TIMEOUT_SECONDS)
    if _socket_loop is not None and _socket_loop.is_running():
        asyncio.run_coroutine_threadsafe(send, _socket_loop).result(SEND_TIMEOUT_SECONDS)
    else:
        asyncio.run(send)
