from league.disputes.services import dispute_deal
from tests.access.rows.nights import night
from tests.access.rows.schedule import members_player
from tests.access.table import ORGANIZER, Row, always


def deal(world):
    members_player(world)
    return [world.league.slug, world.deal.pk]


def dispute(world):
    return [*night(world), dispute_deal(world.deal, world.players[0], "Wrong", actor=None).pk]


ROWS = [
    Row("dispute", always("member"), deal),
    Row("night-uphold", ORGANIZER, dispute, "post"),
    Row("night-correct", ORGANIZER, dispute),
]
