"""Saving moves, and what follows from them. For services that hold the room's lock."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from django.utils import timezone

from engine import Deal, IllegalMove
from games.models import Game, Move, Room, RoomSeat
from games.selectors.positions import position
from games.selectors.rooms import running_game
from games.services import dealing, pace
from games.services.locks import room_moved_unless_changed
from games.services.results import record_game
from league.core.refusals import Refusal

logger = logging.getLogger(__name__)


class SavedMove(NamedTuple):
    """What a move in mid-deal left behind. It holds every hand: never show it."""

    room: Room
    game: Game
    deal: Deal


def save_moves(room: Room, game: Game, deal: Deal, moves: Sequence[Move]) -> None:
    """`deal` is the game after the moves. If it is over, the season must be locked too."""
    for sequence, move in enumerate(moves, game.sequence):
        move.game, move.sequence = game, sequence
    Move.objects.bulk_create(moves)
    game.sequence += len(moves)
    game.turn = deal.turn
    if deal.over:
        _finish(room, game, deal)
    else:
        game.save(update_fields=["sequence", "turn"])
        pace.plan_after_move(room, game, deal.view(None))


def save_move_unless_changed(
    room: Room, game: Game, deal: Deal, move: Move, seats: Sequence[RoomSeat]
) -> bool:
    """For a move that ends no deal. It takes the lock itself, and holds it for three writes."""
    move.game, move.sequence = game, game.sequence
    game.sequence, game.turn = game.sequence + 1, deal.turn
    pace.plan_after_move(room, game, deal.view(None), seats)
    if is_saved := room_moved_unless_changed(room, SavedMove(room, game, deal)):
        move.save()
        game.save(update_fields=["sequence", "turn"])
    return is_saved


def leave_deal(room: Room, seat: RoomSeat) -> None:
    """Takes the seat out of the deal in progress, if it still holds cards there."""
    game = running_game(room)
    if game and seat.pk in game.seat_ids:
        deal, number = position(game), game.seat_ids.index(seat.pk)
        with suppress(IllegalMove):
            deal.leave(number)
            by = Move.By.BOT if seat.is_bot else Move.By.PERSON
            save_moves(room, game, deal, [Move(seat=number, notation=Move.LEAVE, by=by)])


def _finish(room: Room, game: Game, deal: Deal) -> None:
    game.status, game.ended_at = Game.Status.OVER, timezone.now()
    game.finish_order = list(deal.finish_order)
    if room.table:
        try:
            game.deal = record_game(room.table, game)
            game.number = game.deal.number
        except Refusal as refusal:
            # Such as two of its players merged into one. Refusing the move would hang the table.
            logger.error("Game %d could not be recorded (%s), and is void.", game.pk, refusal.code)
            game.status = Game.Status.VOID
            room.status = Room.Status.STOPPING
    game.save()
    dealing.after_deal(room, game.number)
