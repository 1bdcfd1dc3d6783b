from tests.access.rows.games import WATCHERS, room
from tests.access.table import Row

ROWS = [
    Row("room-scores", WATCHERS, room),
    # A watcher gets as far as being told that they hold no seat.
    *(Row(name, WATCHERS, room, "post") for name in ("room-skip", "room-rematch")),
]
