"""Does on the network what `live/contact.js` does in an open page. Change the two together."""

import json
import zlib
from collections.abc import Callable
from functools import lru_cache
from random import uniform
from time import monotonic
from typing import Any

import gevent
from websocket import WebSocket, WebSocketException, WebSocketTimeoutException

SILENCE, RETRY = 2.8, 1


@lru_cache(maxsize=16)
def _read(data: str | bytes) -> dict[str, Any]:
    """A thousand phones would each read their own copy. Here they share two cores with the site."""
    return json.loads(data if isinstance(data, str) else zlib.decompress(data))


class LivePage:
    """Holds the page's socket. `out_of_touch` is called when the page would say that it is."""

    def __init__(
        self,
        connect: Callable[[], WebSocket],
        hear: Callable[[dict[str, Any]], object],
        out_of_touch: Callable[[str], object],
    ) -> None:
        self._connect, self._hear, self._out_of_touch = connect, hear, out_of_touch
        self.heard_at = monotonic()
        self._listening = gevent.spawn(self._listen)

    def close(self) -> None:
        self._listening.kill()

    def _listen(self) -> None:
        while True:
            try:
                socket = self._connect()
                try:
                    self._read_until_closed(socket)
                finally:
                    socket.shutdown()
            except (OSError, WebSocketException):
                pass
            self._out_of_touch("A socket closed")
            gevent.sleep(RETRY * uniform(0.5, 1))

    def _read_until_closed(self, socket: WebSocket) -> None:
        socket.settimeout(SILENCE)
        while True:
            try:
                if not (data := socket.recv()):
                    return
            except WebSocketTimeoutException:
                self._out_of_touch("A socket was silent")
            else:
                self.heard_at = monotonic()
                self._hear(_read(data))
