"""Pushing a table to its pages: one copy for each seat, and one for all who only watch."""

from collections.abc import Collection, Hashable
from dataclasses import replace

from django.template.loader import render_to_string

from games.access import Visitor
from games.models import Room
from games.selectors.rooms import rooms
from games.selectors.table_view import Snapshot, TableView, snapshot_of, table_view
from games.selectors.talk import talk_topic, talk_version
from games.services.turns import SavedMove
from games.views.context import table_context
from league.live.feeds import Drawn, Feed, Message, News
from league.live.identity import Identity


class TableFeed(Feed):
    is_shared = is_urgent = True
    shows_other_tables = False

    _room: Room | None = None
    _snapshot: Snapshot
    # For each audience, the parts that a move in mid-deal leaves as they are.
    _settled: dict[Hashable, str]

    def draw(self, readers: Collection[Identity], news: News) -> Drawn:
        room = self._recall(readers, news) or self._read()
        if room is None:
            return {}
        copies: dict[Hashable, Message] = {}
        drawn = {}
        for reader in readers:
            visitor = Visitor.from_viewer(reader.viewer, reader.session)
            if visitor.can_watch(room):
                page = table_view(room, visitor, self._snapshot)
                # All that a `TableView` takes from its visitor.
                audience = (page.own, page.holds_seat, page.can_manage, page.next_room)
                if audience not in copies:
                    copies[audience] = self._copy(page, audience)
                drawn[reader] = [copies[audience]]
        return drawn

    def _read(self) -> Room | None:
        self._room = None
        room = rooms().filter(pk=self.match.kwargs["room_id"]).first()
        if room:
            self._snapshot, self._settled, self._room = snapshot_of(room), {}, room
            self.versions = {room.topic: room.version, talk_topic(room.pk): talk_version(room)}
            self.topics = set(self.versions)
            if room.table:
                self.topics |= {f"table-{room.table.pk}", f"night-{room.table.night.pk}"}
        return room

    def _recall(self, readers: Collection[Identity], news: News) -> Room | None:
        """The room without reading it again, if nothing happened but moves that were saved here."""
        room = self._room
        if news.is_general or room is None:
            return None
        for move in news.saved:
            if not isinstance(move, SavedMove) or move.room.version != room.version + 1:
                return None
            room.version, room.due, room.due_at = move.room.version, move.room.due, move.room.due_at
            self._snapshot = replace(self._snapshot, game=move.game, deal=move.deal)
        if room.table and not all(one.viewer.belongs_to(room.season.league) for one in readers):
            room.season.league.refresh_from_db(fields=["is_public"])
        return room

    def _copy(self, page: TableView, audience: Hashable) -> Message:
        context = table_context(page)
        if audience not in self._settled:
            self._settled[audience] = render_to_string("games/table/settled.html", context)
        moving = render_to_string("games/table/moving.html", context)
        return Message(page=self._settled[audience] + moving)
