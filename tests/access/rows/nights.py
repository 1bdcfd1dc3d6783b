from tests import factories
from tests.access.table import ORGANIZER, READERS, SIGNED_IN, Row


def night(world):
    return [world.league.slug, world.night.pk]


def in_round(world):
    return [*night(world), 1]


def player(world):
    return [*night(world), world.players[0].pk]


def seat(world):
    return [*night(world), world.table.pk, world.players[0].pk]


def kept_entry(world):
    return [*night(world), factories.submit(world.table, world.players[::-1], number=1).pk]


PAGES = {
    "night-new": lambda world: [world.league.slug, world.season.slug],
    "night-edit": night,
    "night-delete": night,
    "night-run": night,
    "night-codes": night,
    "night-move": lambda world: [*in_round(world), world.players[0].pk],
}
BUTTONS = {
    "night-check-in": player,
    "night-go-home": player,
    "night-walk-in": night,
    "night-seat": in_round,
    "night-start": in_round,
    "night-timer": in_round,
    "night-take-back": in_round,
    "night-keep-both": kept_entry,
    "online-with-bots": in_round,
    "night-discard": in_round,
    "night-add-table": in_round,
    "night-extend": lambda world: [*night(world), world.table.pk],
    "night-join": seat,
    "night-sit-out": seat,
    "night-swap": lambda world: [*seat(world), world.players[1].pk],
    "night-accept": kept_entry,
    "night-dismiss": kept_entry,
    "night-close": night,
    "night-reopen": night,
}

ROWS = [
    *(Row(name, ORGANIZER, args) for name, args in PAGES.items()),
    *(Row(name, ORGANIZER, args, method="post") for name, args in BUTTONS.items()),
    Row("keep-score", SIGNED_IN),
    Row("keep-score", ORGANIZER, data=lambda world: {"league": world.league.slug}),
    Row("night-projector", READERS, night),
    Row("night-paper", ORGANIZER, night),
    Row("night-more-time", ORGANIZER, lambda world: [*night(world), 1], "post"),
    Row("night-find", READERS, night),
    Row("night-door-code", ORGANIZER, night),
    Row("night-codes", ORGANIZER, night, "post", lambda world: {"tables": 3}),
    Row("night-seating-list", ORGANIZER, night),
    Row("night-score-sheets", ORGANIZER, night),
    Row("night", READERS, lambda world: [world.league.slug, world.night.pk]),
]
