"""Pushing a table to its pages: one copy for each seat, and one for all who only watch."""

from collections.abc import Collection, Hashable

from django.template.loader import render_to_string

from games.access import Visitor
from games.selectors.rooms import rooms
from games.selectors.table_view import snapshot_of, table_view
from games.views.context import table_context
from league.live.feeds import Drawn, Feed, Message, News
from league.live.identity import Identity


class TableFeed(Feed):
    is_shared = is_urgent = True
    shows_other_tables = False

    def draw(self, readers: Collection[Identity], news: News) -> Drawn:
        room = rooms().filter(pk=self.match.kwargs["room_id"]).first()
        if room is None:
            return {}
        snapshot = snapshot_of(room)
        self.topics = {room.topic}
        if room.table:
            self.topics |= {f"table-{room.table.pk}", f"night-{room.table.night.pk}"}
        copies: dict[Hashable, Message] = {}
        drawn = {}
        for reader in readers:
            visitor = Visitor.from_viewer(reader.viewer, reader.session)
            if not visitor.can_watch(room):
                continue
            page = table_view(room, visitor, snapshot)
            # All that a `TableView` takes from its visitor.
            audience = (page.own, page.holds_seat, page.can_manage, page.next_room)
            if audience not in copies:
                html = render_to_string("games/table/parts.html", table_context(page))
                copies[audience] = Message(page=html)
            drawn[reader] = [copies[audience]]
        return drawn
