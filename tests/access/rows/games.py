from django.utils import timezone

from engine import Rules
from games.models import Game, Room
from tests.access.table import ANYONE, NOBODY, ORGANIZER, VISITORS, Row, Who

WATCHERS = Who(private={"table_link", "member", "organizer"}, public=set(VISITORS))
HANDS = [["3C"], ["4C"], ["5C"], ["6C", "7C"]]


def finished_game(world):
    """The world's one deal, as if it had been played online."""
    if game := Game.objects.filter(deal=world.deal).first():
        return game
    room = Room.objects.get_or_create(table=world.table)[0]
    seats = [
        room.seats.get_or_create(player=player, defaults={"position": position})[0]
        for position, player in enumerate(world.players)
    ]
    game = room.games.create(
        number=1,
        status=Game.Status.OVER,
        switches=Rules().as_dict(),
        seat_ids=[seat.pk for seat in seats],
        hands=HANDS,
        sequence=3,
        finish_order=[0, 1, 2, 3],
        deal=world.deal,
        ended_at=timezone.now(),
    )
    for seat in range(3):
        game.moves.create(sequence=seat, seat=seat, notation=f"play {HANDS[seat][0]}", by="person")
    return game


def room(world):
    return [finished_game(world).room_id]


def game(world):
    return [*room(world), finished_game(world).pk]


def practice(world):
    return Room.objects.create(edition="classic", size=4)


ROWS = [
    *(Row(name, WATCHERS, room) for name in ("room", "room-parts", "room-hint")),
    # A watcher gets as far as being told that they hold no seat.
    *(Row(f"room-{name}", WATCHERS, room, "post") for name in ("move", "sit", "back", "leave")),
    Row("room-start", ORGANIZER, room, "post"),
    Row("room-options", NOBODY, lambda world: [practice(world).pk], "post"),
    Row("replay", WATCHERS, game),
    Row("replay-record", WATCHERS, game),
    Row("deal-replay", WATCHERS, lambda world: [finished_game(world).deal_id]),
    Row("practice", ANYONE),
    Row("practice-link", ANYONE, lambda world: [practice(world).token]),
]
