"""A proxy on loopback that stands for a phone's bad link to the site."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Link:
    """`url` leads to the site. While `holds(request line)` is true, that request waits."""

    def __init__(self, site):
        self._site = ("127.0.0.1", urlsplit(site).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.holds = lambda request: False
        self.sockets_opened = 0
        self._is_cut = False
        self._pairs, self._sockets, self._silenced = [], [], set()
        self._closed = threading.Event()
        threading.Thread(target=self._accept, daemon=True).start()

    def silence_sockets(self):
        """The WebSockets that are open carry nothing more, and neither end is told."""
        self._silenced.update(self._sockets)

    def cut(self):
        self._is_cut = True
        for pair in self._pairs:
            _shut(pair)

    def mend(self):
        self._is_cut = False

    def close(self):
        self._closed.set()
        self.cut()
        _shut([self._listener])
        for end in (self._listener, *(end for pair in self._pairs for end in pair)):
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if self._is_cut:
                    phone.close()
                    continue
                pair = (phone, socket.create_connection(self._site))
                self._pairs.append(pair)
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._carry, args=(pair, *ends), daemon=True).start()

    def _carry(self, pair, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                request = data.partition(b"\r\n")[0].decode() if data.startswith(b"GET ") else ""
                while request and self.holds(request) and not self._closed.wait(0.02):
                    pass
                if request.startswith("GET /ws/"):
                    self._sockets.append(pair)
                    self.sockets_opened += 1
                if pair not in self._silenced:
                    target.sendall(data)
        if pair not in self._silenced:
            _shut(pair)


def _shut(ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
