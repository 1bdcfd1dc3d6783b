from tests.access.rows.seasons import season
from tests.access.table import READERS, Row


def night(world):
    return [world.league.slug, world.night.pk]


ROWS = [
    Row("season-why", READERS, season),
    Row("season-score", READERS, lambda world: [*season(world), world.players[0].pk]),
    Row("night-standings", READERS, night),
    Row("night-recap", READERS, night),
    Row("season", READERS, season),
]
