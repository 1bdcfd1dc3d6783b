"""Everything that one visitor's table page may show. Cards come only from `deal.view(seat)`."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from engine import Deal, Rules
from engine.view import View
from games.access import Visitor
from games.models import Game, Room, RoomSeat
from games.nameplates import Nameplate
from games.selectors.positions import position
from games.selectors.results import Result, last_finished
from games.selectors.rooms import room_of
from games.selectors.scores import Scoreboard
from games.selectors.skipping import only_bots_hold_cards
from games.selectors.talk import Talk


@dataclass(frozen=True)
class Sitter:
    """What anybody may know of a seat. `number` is its seat in the deal, if it was dealt in."""

    id: int
    number: int | None
    # For a sentence: a bot's has its level.
    name: str
    plate: Nameplate
    player_id: int | None
    bot_level: str
    has_arrived: bool
    is_away: bool
    has_left: bool
    is_relinked: bool
    # When another browser last took the seat, which the page must announce.
    taken_over_at: datetime | None


@dataclass(frozen=True)
class TableView:
    room: Room
    rules: Rules
    can_manage: bool
    # The seat that is the visitor's to take, and whether this browser holds it.
    own: Sitter | None
    holds_seat: bool
    missed_last_turn: bool
    # The deal in progress, else the one just over. A move names the game and the sequence.
    game_id: int | None
    number: int | None
    sequence: int
    view: View | None
    # The visitor's seat in that deal; None for a spectator.
    seat: int | None
    # Each at its number.
    dealt_in: list[Sitter]
    # Those in the lobby, or joining at the next deal.
    waiting: list[Sitter]
    last_result: Result | None
    score: Scoreboard
    # Until `room.due`, when that is a time-out or the next deal.
    seconds_left: float | None
    # Where the visitor sits now, after a new round or a move to another table.
    next_room: Room | None
    talk: Talk

    @property
    def own_id(self) -> int | None:
        """As results and totals know the visitor."""
        if self.own is None:
            return None
        return self.own.id if self.room.is_practice else self.own.player_id

    @property
    def can_skip(self) -> bool:
        view = self.view
        if view is None or view.over or not self.holds_seat or (self.own and self.own.is_away):
            return False
        return only_bots_hold_cards(self.room, view, self.dealt_in)

    @property
    def final(self) -> Scoreboard | None:
        """Of the match that the last deal ended, until the next one is dealt."""
        result = self.last_result
        return result.board if result and self.view and result.board.is_over else None


@dataclass(frozen=True)
class Snapshot:
    """What every visitor's view is drawn from. It holds every hand: never show it."""

    game: Game | None
    deal: Deal | None
    seats: dict[int, RoomSeat]
    last_result: Result | None
    score: Scoreboard


def snapshot_of(room: Room) -> Snapshot:
    """The room must have been read first, so that its version is no newer than the rest."""
    game = room.games.last()
    if game and game.status == Game.Status.VOID:
        game = None
    seats = room.seats.select_related("player").in_bulk()
    last, score = last_finished(room), Scoreboard(room, room.match_number, known_seats=seats)
    result = Result(room, last) if last else None
    return Snapshot(game, position(game) if game else None, seats, result, score)


def table_view(room: Room, visitor: Visitor, snapshot: Snapshot | None = None) -> TableView:
    snapshot = snapshot or snapshot_of(room)
    game, seats = snapshot.game, snapshot.seats
    seat_ids = game.seat_ids if game else []
    in_deal = [_sitter(seats[pk], number) for number, pk in enumerate(seat_ids)]
    others = [seat for pk, seat in seats.items() if pk not in seat_ids and not seat.has_left]
    waiting = [_sitter(seat, None) for seat in sorted(others, key=lambda seat: seat.position)]
    own_seat = visitor.own_among(room, seats.values())
    own = next((s for s in in_deal + waiting if own_seat and s.id == own_seat.pk), None)
    holds_seat = visitor.holds(own_seat)
    seat = own.number if own and holds_seat else None
    return TableView(
        room=room,
        rules=snapshot.deal.rules if snapshot.deal else room.rules,
        can_manage=visitor.can_manage(room),
        own=own,
        holds_seat=holds_seat,
        missed_last_turn=own_seat is not None and own_seat.time_outs_in_a_row > 0,
        game_id=game.pk if game else None,
        number=game.number if game else None,
        sequence=game.sequence if game else 0,
        view=snapshot.deal.view(seat) if snapshot.deal else None,
        seat=seat,
        dealt_in=in_deal,
        waiting=waiting,
        last_result=snapshot.last_result,
        score=snapshot.score,
        seconds_left=_seconds_left(room),
        next_room=None if own and room.status != Room.Status.CLOSED else _next_room(room, visitor),
        talk=Talk(room, tuple(seats.values())),
    )


def _next_room(room: Room, visitor: Visitor) -> Room | None:
    player = visitor.viewer.player_in(room.season.league) if room.table else None
    found = room_of(player) if player else None
    return None if found == room else found


def _sitter(seat: RoomSeat, number: int | None) -> Sitter:
    return Sitter(
        id=seat.pk,
        number=number,
        name=str(seat),
        plate=seat.nameplate,
        player_id=seat.player_id,
        bot_level=seat.bot_level,
        has_arrived=seat.has_arrived,
        is_away=seat.is_away,
        has_left=seat.has_left,
        is_relinked=seat.is_relinked,
        taken_over_at=seat.taken_over_at,
    )


def _seconds_left(room: Room) -> float | None:
    if room.due_at is None or room.due not in (Room.Due.TIME_OUT, Room.Due.DEAL):
        return None
    return max(0.0, (room.due_at - timezone.now()).total_seconds())
