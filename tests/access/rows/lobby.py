from games.models import Room
from tests.access.rows.games import WATCHERS, room
from tests.access.table import ANYONE, READERS, Row


def lobby(world):
    return [Room.objects.create(edition="classic", size=4, is_with_friends=True).token]


ROWS = [
    Row("friends", ANYONE),
    Row("league-friends", READERS, lambda world: [world.league.slug]),
    Row("lobby", ANYONE, lobby),
    # Whoever has the link gets as far as being told that they are not the host.
    *(
        Row(f"lobby-{name}", ANYONE, lobby, "post")
        for name in ("options", "seats", "remove", "leave", "start")
    ),
    Row("room-here", WATCHERS, room, "post"),
]
