"""Static files' addresses carry a hash of them all, so a browser may keep each for good.

One hash for all lets a script import another by its plain name, with no build step.
"""

import hashlib
import re
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse

HASHED = re.compile(r"/static/([0-9a-f]{12})/(.*)")
FOR_GOOD = "public, max-age=31536000, immutable"


@cache
def files_hash() -> str:
    digest = hashlib.sha256()
    found = {name: place for finder in finders.get_finders() for name, place in finder.list([])}
    for name, place in sorted(found.items()):
        with place.open(name) as file:
            digest.update(name.encode() + file.read())
    return digest.hexdigest()[:12]


class HashedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{files_hash()}/{name}" if name else name)


def hashed_addresses(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """A page from before an upgrade gets today's file, which is then not kept."""

    def answer(request: HttpRequest) -> HttpResponse:
        if not (hashed := HASHED.fullmatch(request.path_info)):
            return get_response(request)
        request.path_info = f"/static/{hashed[2]}"
        response = get_response(request)
        if response.status_code < 400 and hashed[1] == files_hash() and not settings.DEBUG:
            response["Cache-Control"] = FOR_GOOD
        return response

    return answer
