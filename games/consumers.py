"""The WebSocket on which a table page hears that its room changed."""

from games.access import Visitor
from games.selectors.rooms import rooms
from league.live.consumers import topic_route


def may_watch_room(visitor: Visitor, room_id: int) -> bool:
    room = rooms().filter(pk=room_id).first()
    return room is not None and visitor.can_watch(room)


socket_routes = [topic_route("room", may_watch_room, Visitor.from_session)]
