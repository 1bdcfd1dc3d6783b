from games.services.tables import add_bots
from league.models import ApiToken
from tests.access.rows.accounts import league
from tests.access.rows.seasons import season
from tests.access.rows.standings import night
from tests.access.table import ANYONE, NOBODY, ORGANIZER, READERS, SIGNED_IN, Row, Who, always

# They get as far as being told that they have no seat there.
WATCHERS_WITH_A_TOKEN = Who(private=READERS.private, public=SIGNED_IN.public)


def player(world):
    return [*league(world), world.players[0].pk]


def table(world):
    return [*league(world), world.table.pk]


def deal(world):
    return [*league(world), world.deal.pk]


def check_in(world):
    return [*night(world), world.players[0].pk]


def next_round(world):
    return [*night(world), 2]


def room(world):
    return [add_bots(world.table, "beginner", 4, actor=None).pk]


def members_token(world):
    return [ApiToken.objects.create(user=world.member, name="Bot", digest="0").pk]


def read(name, args, who=READERS):
    return Row(name, who, args, by_token=True)


def write(name, args, method="post", who=ORGANIZER):
    return Row(name, who, args, method, by_token=True)


ROWS = [
    Row("tokens", SIGNED_IN),
    Row("token-revoke", always("member"), members_token, "post"),
    Row("api-root", ANYONE),
    Row("api-schema", ANYONE),
    Row("api-reference", ANYONE),
    Row("api-no-such-route", NOBODY, lambda world: ["nothing/"]),
    Row("api-leagues", ANYONE),
    Row("api-presets", ANYONE),
    read("api-league", league),
    read("api-seasons", league),
    read("api-season", season),
    write("api-season-rules", season, "put"),
    read("api-standings", season),
    read("api-ratings", league),
    read("api-players", league),
    write("api-players", league),
    read("api-player", player),
    read("api-nights", league),
    write("api-nights", league),
    read("api-night", night),
    read("api-night-standings", night),
    write("api-night-close", night),
    read("api-check-ins", night, ORGANIZER),
    write("api-check-in", check_in, "put"),
    write("api-check-in", check_in, "delete"),
    write("api-round-seat", next_round),
    write("api-round-start", next_round),
    read("api-tables", league),
    read("api-table", table),
    write("api-seats", table),
    write("api-seat", lambda world: [*table(world), world.players[0].pk], "delete"),
    write("api-record", table),
    read("api-deals", league),
    read("api-deal", deal),
    write("api-correct", deal),
    write("api-void", deal),
    write("api-practice", lambda world: [], who=SIGNED_IN),
    Row("api-rooms", ANYONE),
    read("api-room", room, Who(READERS.private | {"table_link"}, READERS.public)),
    write("api-room-seat", room, "put", WATCHERS_WITH_A_TOKEN),
    write("api-room-seat", room, "delete", WATCHERS_WITH_A_TOKEN),
    write("api-moves", room, who=WATCHERS_WITH_A_TOKEN),
]
