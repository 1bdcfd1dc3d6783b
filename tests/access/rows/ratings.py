from tests.access.table import READERS, Row

ROWS = [
    Row("league-ratings", READERS, lambda world: [world.league.slug]),
    Row("league-records", READERS, lambda world: [world.league.slug]),
    Row("head-to-head", READERS, lambda world: [world.league.slug, world.players[0].pk]),
]
