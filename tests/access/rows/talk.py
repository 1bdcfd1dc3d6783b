from tests.access.rows.games import WATCHERS, room
from tests.access.table import Row

# A watcher gets as far as being refused.
ROWS = [Row("room-say", WATCHERS, room, "post")]
