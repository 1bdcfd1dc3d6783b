"""What a live page is sent. A feed draws it once for each audience among the page's readers."""

import json
import re
import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse

from league.live.identity import Identity

View = TypeVar("View", bound=Callable[..., HttpResponse])

# Users' text cannot forge this, since its quotes are escaped.
TOPICS = re.compile(r' data-live="([^"]*)"')


class Message:
    """Encoded and compressed once, however many sockets get it. `live/contact.js` reads it."""

    def __init__(self, **content: object) -> None:
        self.is_whole = "page" in content
        self.text = json.dumps(content, ensure_ascii=False)
        self.deflated = zlib.compress(self.text.encode(), 3) if len(self.text) > 1000 else None


@dataclass
class News:
    """What changed since a page was last drawn."""

    tables: set[int] = field(default_factory=set)
    saved: list[object] = field(default_factory=list)
    is_general: bool = False

    def __bool__(self) -> bool:
        return self.is_general or bool(self.tables or self.saved)


# A reader who is left out may no longer see the page.
Drawn = Mapping[Identity, list[Message]]


class Feed:
    """Draws by calling the page's view, which checks access as it does for any request."""

    # Whether one feed serves all the address's readers, and not only those of one session.
    is_shared = False
    # Whether people wait on it to act, so that it must not queue behind other pages.
    is_urgent = False
    # Whether it shows anything of the deals at tables that are not among its topics.
    shows_other_tables = True

    def __init__(self, request: HttpRequest) -> None:
        assert request.resolver_match
        self.request, self.match = request, request.resolver_match
        self.topics: set[str] = set()
        # Of those topics whose versions it read as it drew.
        self.versions: dict[str, int] = {}

    def draw(self, readers: Collection[Identity], news: News) -> Drawn:
        """Only a shared feed is asked without news, for readers who have just come."""
        reader = next(iter(readers))
        self.request.user, self.request.session = reader.user, reader.session
        try:
            response = self.match.func(self.request, **self.match.kwargs)
        except (Http404, PermissionDenied):
            return {}
        if response.status_code != 200:
            return {}
        copy = self.whole(self.text_of(response))
        return {reader: [copy] for reader in readers}

    def text_of(self, response: HttpResponse) -> str:
        return response.text

    def whole(self, html: str) -> Message:
        self.topics = set(" ".join(TOPICS.findall(html)).split())
        return Message(page=html)


def live(feed: type[Feed] = Feed) -> Callable[[View], View]:
    """Lets a socket follow the view's address. The page names its topics in `data-live`."""

    def mark(view: Any) -> Any:
        view.feed = feed
        return view

    return mark
