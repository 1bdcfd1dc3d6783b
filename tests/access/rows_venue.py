from league.disputes.services import dispute_deal
from tests.access.rows_nights import night
from tests.access.rows_schedule import members_player
from tests.access.table import ORGANIZER, READERS, Row, always


def deal(world):
    members_player(world)
    return [world.league.slug, world.deal.pk]


def dispute(world):
    return [*night(world), dispute_deal(world.deal, world.players[0], "Wrong", actor=None).pk]


ROWS = [
    Row("night-projector", READERS, night),
    Row("night-paper", ORGANIZER, night),
    Row("night-more-time", ORGANIZER, lambda world: [*night(world), 1], "post"),
    Row("dispute", always("member"), deal),
    Row("night-uphold", ORGANIZER, dispute, "post"),
    Row("night-correct", ORGANIZER, dispute),
    Row("night-find", READERS, night),
    Row("night-door-code", ORGANIZER, night),
    Row("night-codes", ORGANIZER, night, "post", lambda world: {"tables": 3}),
    Row("night-seating-list", ORGANIZER, night),
    Row("night-score-sheets", ORGANIZER, night),
]
