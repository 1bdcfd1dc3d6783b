"""Django's ASGI handler, with each request answered whole on one of a few lasting threads.

The stock handler changes threads twice for each middleware, and opens the database anew for each
request. That cost as much as a small page does.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response
from django.db import close_old_connections
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.security import SecurityMiddleware
from django.urls import base as urls
from django.utils.translation import trans_real
from servestatic.middleware import ServeStaticMiddleware

from league.live.refreshes import is_refresh

# Threads beyond a few only fight over the interpreter, so a rush is better off in a queue. Each
# kind has its own: neither open pages nor writers who wait for an import can shut out the rest.
THREADS = {"refresh": 2, "read": 3, "write": 4}


class ThreadedHandler(ASGIHandler):
    def __init__(self) -> None:
        _use_plain_thread_locals()
        self.load_middleware(is_async=False)
        self._threads = {kind: ThreadPoolExecutor(size, kind) for kind, size in THREADS.items()}
        # In MIDDLEWARE, this one would pull every request back to the event loop.
        files: Callable[..., Any] = ServeStaticMiddleware(self._answer_on_a_thread)
        self._static_file: Callable[..., Any] = convert_exception_to_response(
            SecurityMiddleware(files)
        )

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        if request.path.startswith(settings.STATIC_URL):
            return await self._static_file(request)
        return await self._answer_on_a_thread(request)

    async def _answer_on_a_thread(self, request: HttpRequest) -> HttpResponseBase:
        threads = self._threads[_kind(request)]
        return await sync_to_async(self._answer, thread_sensitive=False, executor=threads)(request)

    def _answer(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            # Django's own signal for this fires on another thread.
            close_old_connections()


def _kind(request: HttpRequest) -> str:
    if request.method not in ("GET", "HEAD"):
        return "write"
    return "refresh" if is_refresh(request) else "read"


def _use_plain_thread_locals() -> None:
    """Django keeps the language and the URL settings in asgiref's `Local`, which takes a lock.

    A page reads them thousands of times. Once two threads meet at that lock they hand it to and
    fro at every read, and the site never catches up. Here a request stays on one thread.
    """
    for module, name in ((trans_real, "_active"), (urls, "_prefixes"), (urls, "_urlconfs")):
        setattr(module, name, threading.local())
