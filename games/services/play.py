"""A person's move."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from engine import IllegalMove
from engine.moves import parse_move
from games.access import Visitor
from games.models import Game, Move, Room, RoomSeat
from games.selectors.positions import position
from games.services.locks import lock_room, lock_room_alone, room_changed, room_moved
from games.services.turns import save_moves
from league.core.refusals import Refusal


def make_move(room: Room, visitor: Visitor, *, game_id: int, sequence: int, move: str) -> None:
    """Plays `move`, in the engine's notation, if the game is still at `sequence`.

    The same move for the same sequence again, as after a double tap, does nothing.
    """
    seat = require_held_seat(room, visitor)
    game = room.games.filter(pk=game_id).first()
    if game is None or seat.pk not in game.seat_ids:
        raise Refusal("not_dealt_in", _("You are not in that deal."))
    with _illegal_as_refusal():
        notation = str(parse_move(move))
    made = Move(seat=game.seat_ids.index(seat.pk), notation=notation, by=Move.By.PERSON)
    if _is_repeat(game, sequence, made):
        return
    deal = position(game)
    with _illegal_as_refusal():
        deal.apply(made.seat, notation)
    with transaction.atomic():
        room = lock_room(room) if deal.over else lock_room_alone(room.pk)
        game.refresh_from_db()
        if _is_repeat(game, sequence, made):
            return
        if not room.seats.filter(pk=seat.pk, browser=visitor.browser).update(
            time_outs_in_a_row=0, is_away=False
        ):
            raise _not_your_seat()
        save_moves(room, game, deal, [made])
        (room_changed if deal.over else room_moved)(room)


def require_held_seat(room: Room, visitor: Visitor) -> RoomSeat:
    seat = visitor.held_seat(room)
    if seat is None:
        raise _not_your_seat()
    return seat


def _not_your_seat() -> Refusal:
    return Refusal("not_your_seat", _("This browser holds no seat at the table."))


@contextmanager
def _illegal_as_refusal() -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise Refusal(error.code, error.message) from None


def _is_repeat(game: Game, sequence: int, made: Move) -> bool:
    """Refuses any other move that answers an earlier position."""
    if game.is_running and sequence == game.sequence:
        return False
    same = game.moves.filter(sequence=sequence, seat=made.seat, notation=made.notation)
    if same.exists():
        return True
    raise Refusal("stale_move", _("The table has moved on since. Look again."))
