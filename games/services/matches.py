"""Moving a match along: skipping to a deal's result, a rematch, and a new length."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.access import Visitor
from games.models import Room
from games.selectors.matches import is_match_over
from games.selectors.positions import position
from games.selectors.rooms import dealt_in, running_game
from games.selectors.skipping import only_bots_hold_cards
from games.services import dealing, pace
from games.services.casual import presence
from games.services.casual.practice_cap import require_space
from games.services.locks import lock_room, room_changed, room_moved
from games.services.play import require_held_seat
from league.core.refusals import Refusal


@transaction.atomic
def skip_to_result(room: Room, visitor: Visitor, *, game_id: int) -> None:
    """The bots play the deal out as they would have, without their pauses, for the whole table."""
    room = lock_room(room)
    require_held_seat(room, visitor)
    game = running_game(room)
    if game is None or game.pk != game_id or game.is_hurried:
        return
    if not only_bots_hold_cards(room, position(game).view(None), dealt_in(game)):
        raise Refusal("people_hold_cards", _("You can skip once only bots hold cards."))
    game.is_hurried = True
    game.save(update_fields=["is_hurried"])
    pace.plan_turn(room, game)
    room_moved(room)


@transaction.atomic
def rematch(room: Room, visitor: Visitor, *, match_number: int) -> None:
    """Anybody with a seat may ask, so that nobody has to be waited for.

    It names the match that is over, and does nothing if another has followed that one.
    """
    room = lock_room(room)
    seat = require_held_seat(room, visitor)
    if room.status == Room.Status.CLOSED:
        raise Refusal("room_closed", _("This game has ended."))
    if match_number == room.match_number:
        if not is_match_over(room):
            raise Refusal("match_not_over", _("The match is not over yet."))
        require_space(room)
        presence.stand_in_for_those_elsewhere(room)
        room.seats.filter(pk=seat.pk).update(is_away=False, time_outs_in_a_row=0)
        room.match_number, room.status = match_number + 1, Room.Status.PLAYING
        if pace.keeps_nobody_waiting(room):
            dealing.deal_or_rest(room)
        else:  # The others may still be reading the final table.
            pace.plan_deal(room)
        room_changed(room)


def change_length(room: Room, deals: int | None, points: int | None) -> None:
    """For a locked room. A match that is over, by either length, gives way to a new one."""
    was_over = is_match_over(room)
    room.match_deals, room.match_points = deals, points
    if was_over or is_match_over(room):
        room.match_number += 1
