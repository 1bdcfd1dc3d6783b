from tests.access.table import ANYONE, ORGANIZER, READERS, TABLE, Row


def table(world):
    return [world.league.slug, world.table.pk]


def deal(world):
    return [*table(world), world.deal.pk]


def order(world):
    return ",".join(str(player.pk) for player in reversed(world.players))


ROWS = [
    Row("table", TABLE, table),
    Row("table-link", ANYONE, lambda world: [world.link.token]),
    Row(
        "table-entry", TABLE, table, "post", lambda w: {"key": "k", "number": 2, "order": order(w)}
    ),
    Row("table-undo", TABLE, deal, "post"),
    Row("table-fix", TABLE, deal, "post", lambda world: {"order": order(world), "revision": 0}),
    Row("table-extend", ORGANIZER, table, "post"),
    Row("table-join", TABLE, table, "post", lambda world: {"name": "E"}),
    Row("table-leave", TABLE, table, "post", lambda world: {"player": world.players[0].pk}),
    Row("deal", READERS, lambda world: [world.league.slug, world.deal.pk]),
]
