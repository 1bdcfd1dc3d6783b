"""The WebSocket on which a page hears that its topic changed."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import URLPattern, re_path

from league.core.access import PLAYER_LINKS, Viewer
from league.live import push
from league.live.audience import audience
from league.models import League, Night, Season, Table, TableLink

Who = TypeVar("Who")
# Says who is asking, given the account and the session.
Identify = Callable[[Any, Any], Who]
MayWatch = Callable[[Who, int], bool]


class TopicConsumer(AsyncJsonWebsocketConsumer):
    """Serves the topics "KIND-ID" of one kind, to those whom `may_watch(viewer, id)` lets in."""

    def __init__(self, kind: str, may_watch: MayWatch[Who], identify: Identify[Who]) -> None:
        super().__init__()
        self.identify = identify
        self.kind = kind
        self.may_watch = may_watch

    async def __call__(self, *args: Any) -> None:
        try:
            await super().__call__(*args)
        finally:
            # `disconnect` is not reached when the channel layer fails.
            for topic in self.groups:
                audience.leave(topic)

    async def connect(self) -> None:
        topic_id = int(self.scope["url_route"]["kwargs"]["id"])
        if not self._is_from_our_page() or not await self._is_allowed(topic_id):
            await self.close()
            return
        push.deliver_on_this_loop()
        topic = f"{self.kind}-{topic_id}"
        self.groups.append(topic)  # Channels leaves these groups on disconnecting.
        audience.join(topic)
        await self.channel_layer.group_add(topic, self.channel_name)
        await self.channel_layer.group_add(push.EVERY_SOCKET, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(push.EVERY_SOCKET, self.channel_name)

    async def receive(self, *args: Any, **kwargs: Any) -> None:
        """Pages only listen."""

    async def changed(self, message: dict[str, Any]) -> None:
        news = {"topic": message["topic"], "version": message["version"]}
        spread = audience.spread_ms(message["topic"])
        await self.send_json(news | {"spread": spread} if spread else news)

    async def recheck(self, message: dict[str, Any]) -> None:
        """Only those who are named ask the database, since every socket hears this."""
        is_named = self.scope["user"].is_authenticated and self.scope["user"].pk == message["user"]
        held = set(self.scope["session"].get(PLAYER_LINKS, ()))
        topic_id = int(self.scope["url_route"]["kwargs"]["id"])
        if (is_named or held.intersection(message["links"])) and not await self._is_allowed(
            topic_id
        ):
            await self.close()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first tidy the database on a thread, for each message to each socket."""
        await getattr(self, get_handler_name(message))(message)

    def _is_from_our_page(self) -> bool:
        """Browsers attach cookies to a socket that any site opens, so the origin must be ours."""
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin, host = headers.get(b"origin", ""), headers.get(b"host", "")
        if origin in settings.CSRF_TRUSTED_ORIGINS:
            return True
        is_our_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
        return is_our_host and origin in (f"http://{host}", f"https://{host}")

    @database_sync_to_async
    def _is_allowed(self, topic_id: int) -> bool:
        viewer = self.identify(self.scope["user"], self.scope["session"])
        return self.may_watch(viewer, topic_id)


class NoSuchTopic(AsyncJsonWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


def topic_route(
    kind: str, may_watch: MayWatch[Any], identify: Identify[Any] = Viewer.from_session
) -> URLPattern:
    consumer = TopicConsumer.as_asgi(kind=kind, may_watch=may_watch, identify=identify)
    return re_path(rf"^ws/{kind}-(?P<id>[0-9]{{1,18}})/$", consumer)


def may_watch_ratings(viewer: Viewer, league_id: int) -> bool:
    league = League.objects.filter(pk=league_id).first()
    return league is not None and viewer.can_read(league)


def may_watch_season(viewer: Viewer, season_id: int) -> bool:
    season = Season.objects.filter(pk=season_id).first()
    return season is not None and _reads_or_scores(viewer, season, season.nights.all())


def may_watch_night(viewer: Viewer, night_id: int) -> bool:
    night = Night.objects.filter(pk=night_id).first()
    return night is not None and (
        night.token in viewer.door_tokens or _reads_or_scores(viewer, night.season, [night])
    )


def may_watch_table(viewer: Viewer, table_id: int) -> bool:
    table = Table.objects.filter(pk=table_id).first()
    return table is not None and _reads_or_scores(viewer, table.night.season, [table.night])


def _reads_or_scores(viewer: Viewer, season: Season, nights: Iterable[Night]) -> bool:
    """A table's link counts too: its page follows the night's rounds and running points."""
    links = TableLink.objects.filter(night__in=nights, token__in=viewer.table_tokens)
    return viewer.can_read(season.league) or links.exists()


socket_routes = [
    topic_route("ratings", may_watch_ratings),
    topic_route("season", may_watch_season),
    topic_route("night", may_watch_night),
    topic_route("table", may_watch_table),
]
