"""A person's seat: taking it, coming back to it, and leaving it."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.access import Visitor
from games.models import Room, RoomSeat
from games.selectors.rooms import running_game, seated
from games.services import dealing, pace
from games.services.casual.practice_cap import require_space
from games.services.locks import lock_room, log, room_changed
from games.services.play import require_held_seat
from games.services.turns import leave_deal
from league.core.refusals import Refusal
from league.seating.services.seats import leave_table


@transaction.atomic
def take_seat(room: Room, visitor: Visitor, *, take_over: bool = False) -> None:
    """Gives this browser its player's seat at a league's table.

    One that another browser holds is taken only with `take_over`, in sight of the table.
    """
    room = lock_room(room)
    seat = visitor.own_seat(room)
    if seat is None or not visitor.browser:
        raise Refusal("not_seated", _("You have no seat at this table."))
    if visitor.holds(seat):
        return
    if seat.browser:
        if not take_over:
            raise Refusal("seat_taken", _("Your seat is open in another browser."))
        seat.taken_over_at = timezone.now()
        log("seat.take_over", room, visitor.viewer.user, player=seat.player_id)
    seat.browser, seat.is_relinked = visitor.browser, False
    welcome(room, seat)


@transaction.atomic
def come_back(room: Room, visitor: Visitor) -> None:
    """Relieves the stand-in, and wakes a table that paused."""
    room = lock_room(room)
    seat = require_held_seat(room, visitor)
    if seat.is_away or room.status == Room.Status.DESERTED:
        welcome(room, seat)


@transaction.atomic
def leave_seat(room: Room, visitor: Visitor) -> None:
    """In the middle of a deal, the leaver takes the lowest place still free."""
    room = lock_room(room)
    seat = require_held_seat(room, visitor)
    if room.table and seat.player:
        leave_table(room.table, seat.player, actor=visitor.viewer.user)
        return
    vacate(room, seat)
    room_changed(room)


def vacate(room: Room, seat: RoomSeat) -> None:
    """In a locked room with no table. Once the game has begun, a bot will take the seat."""
    seat.has_left = True
    seat.save(update_fields=["has_left"])
    if room.is_friends_lobby:
        room.size = max(room.rules.min_players, (room.size or 0) - 1)
    elif all(other.is_bot for other in seated(room)):
        dealing.void_running_game(room)
        dealing.rest(room, Room.Status.DESERTED)
    leave_deal(room, seat)


def welcome(room: Room, seat: RoomSeat) -> None:
    """Saves the seat of a person who is here now. The room is locked."""
    was_away, seat.is_away, seat.time_outs_in_a_row = seat.is_away, False, 0
    seat.seen_at = timezone.now()
    seat.save()
    room.relinked_seats = [pk for pk in room.relinked_seats if pk != seat.pk]
    game = running_game(room)
    if game:
        if was_away and game.seat_ids[game.turn] == seat.pk:
            pace.plan_turn(room, game)
    elif room.status == Room.Status.DESERTED or _was_waiting_for_the_last(room):
        require_space(room)
        dealing.deal_or_rest(room)
    elif room.waits_with_result:
        pace.plan_deal(room)
    room_changed(room)


def _was_waiting_for_the_last(room: Room) -> bool:
    starts_itself = room.status == Room.Status.LOBBY and room.due == Room.Due.DEAL
    return starts_itself and all(seat.has_arrived for seat in seated(room))
