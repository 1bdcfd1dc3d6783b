"""A real `serve` on the embedded default, and phones that talk to it over loopback."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import django
from websockets.sync.client import ClientConnection, connect

from scripts.installation import Installation


@contextmanager
def live_site(**settings: str) -> Iterator[str]:
    """Yields the address. This process shares the database, in a folder that is thrown away."""
    with TemporaryDirectory() as home:
        installation = Installation(Path(home), **settings)
        os.environ.update(installation.env)
        django.setup()
        web = installation.web(Path(home, "web.log"))
        try:
            web.start()
            yield f"http://127.0.0.1:{web.port}"
        finally:
            web.kill()


class Phone:
    def __init__(self, site: str) -> None:
        self.site, self.jar = site, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    @property
    def cookies(self) -> dict[str, str]:
        return {cookie.name: cookie.value or "" for cookie in self.jar}

    def get(self, path: str) -> str:
        return self._send(Request(self.site + path))

    def post(self, path: str, **fields: object) -> str:
        headers = {"X-CSRFToken": self.cookies["csrftoken"]}
        return self._send(Request(self.site + path, urlencode(fields).encode(), headers))

    def listen(self, address: str) -> ClientConnection:
        url = f"{self.site.replace('http', 'ws')}/ws/?{urlencode({'page': address})}"
        headers = {"Cookie": f"sessionid={self.cookies['sessionid']}", "Origin": self.site}
        return connect(url, additional_headers=headers, proxy=None)

    def _send(self, request: Request) -> str:
        with self.opener.open(request, timeout=60) as response:
            return str(response.read().decode())
