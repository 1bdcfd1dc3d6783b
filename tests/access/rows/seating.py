from tests.access.rows.nights import in_round, night, player
from tests.access.table import ORGANIZER, READERS, Row


def pair(world):
    return [*player(world), world.players[1].pk]


ROWS = [
    Row("night-wishes", ORGANIZER, night),
    Row("night-by-hand", ORGANIZER, in_round),
    Row("night-unpin", ORGANIZER, player, method="post"),
    Row("night-let-meet", ORGANIZER, pair, method="post"),
    Row("night-fix", ORGANIZER, night, method="post"),
    Row("night-waiting-room", READERS, night),
]
