"""Finding rooms, their seats and their games."""

from django.db.models import Prefetch, Q, QuerySet

from games.models import Game, Room, RoomSeat
from league.models import Player, Round
from league.seating.selectors.tables import present_players


def rooms() -> QuerySet[Room]:
    """Every room, with all that `Room.season` reads, and the version of its talk."""
    return Room.objects.select_related("table__round__night__season__league", "conversation")


def game_in(room_id: int, game_id: int) -> Game | None:
    """With its room, both read at one moment. The table is left until it is asked for."""
    games = Game.objects.select_related("room").filter(room=room_id, pk=game_id).order_by()
    return next(iter(games), None)


def room_of(player: Player) -> Room | None:
    """The online table at which a player sits in a round that is being played."""
    open_rooms = rooms().filter(table__is_online=True, table__round__status=Round.Status.PLAYING)
    return open_rooms.filter(seats__player=player, seats__has_left=False).last()


def running_game(room: Room) -> Game | None:
    return room.games.filter(status=Game.Status.RUNNING).first()


def finished_games(room: Room) -> QuerySet[Game]:
    return room.games.filter(status=Game.Status.OVER)


def seated(room: Room) -> list[RoomSeat]:
    """Those who have not left, in order of arrival."""
    return list(room.seats.filter(has_left=False).select_related("player"))


def people_at(room: Room) -> list[RoomSeat]:
    return [seat for seat in seated(room) if not seat.is_bot]


def checked_out_while_away(room: Room) -> list[RoomSeat]:
    """At a night that runs itself, those who lost their seat here and have not checked in again."""
    if room.table is None or not room.table.night.runs_itself:
        return []
    gone = room.seats.filter(Q(is_away=True) | Q(browser=""), has_left=True, bot_level="")
    return list(gone.exclude(player__in=present_players(room.table.night)).select_related("player"))


def rooms_in(round_id: int) -> dict[int | None, tuple[Room, int | None, list[RoomSeat]]]:
    """By table id: the room, the id of its running game, and the people who have not left."""
    running = Game.objects.filter(room__table__round=round_id, status=Game.Status.RUNNING)
    game_ids = dict(running.values_list("room", "pk"))
    people = RoomSeat.objects.people().select_related("player")
    found = Room.objects.filter(table__round=round_id).prefetch_related(Prefetch("seats", people))
    return {room.table_id: (room, game_ids.get(room.pk), list(room.seats.all())) for room in found}


def dealt_in(game: Game) -> list[RoomSeat]:
    """The game's seats, each at its number."""
    seats = RoomSeat.objects.select_related("player").in_bulk(game.seat_ids)
    return [seats[pk] for pk in game.seat_ids]
