"""What a room does by itself: bots' moves, time-outs and the next deal.

Each step names the room's version. It thinks with no lock held, and saves only if the version
still stands, so a step that comes late or twice does nothing.
"""

import time
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from engine import Deal
from games.models import Game, Move, Room, RoomSeat
from games.selectors.positions import position
from games.selectors.rooms import dealt_in, rooms, running_game
from games.services import dealing, downtime, pace, thinking
from games.services.locks import (
    lock_room,
    lock_room_alone,
    queue_what_is_due,
    room_changed,
    room_moved,
)
from games.services.turns import save_moves

TIME_OUTS_BEFORE_STAND_IN = 2
# A deadline this late passed with the workers or Redis down, so the page may not have shown it.
OUTAGE = timedelta(seconds=15)
# A step that is this late has probably lost its task.
OVERDUE = timedelta(seconds=2)
# A table of bots saves its moves and goes to the back of the queue after a deal, or this long.
TURN_AT_THE_WORKER_SECONDS = 1.0


def take_step(room_id: int, version: int) -> None:
    room = rooms().filter(pk=room_id, version=version).first()
    if room is None or room.due_at is None:
        return
    game = running_game(room)
    if room.due_at > timezone.now():
        queue_what_is_due(room)
    elif game is None:
        _deal_next(room)
    elif room.due == Room.Due.TIME_OUT:
        # Otherwise a web process queues this step again, or moves the deadline.
        if downtime.was_up_until(room.due_at):
            _time_out(room, game, late_by=timezone.now() - room.due_at)
    else:
        if room.is_for_strangers:
            _move_the_clubs_bots()
        _move_bots(room, game)


def queue_overdue_steps() -> None:
    for room in Room.objects.filter(due_at__lt=timezone.now() - OVERDUE).order_by("due_at"):
        queue_what_is_due(room)


def _move_the_clubs_bots() -> None:
    """Their own tasks may be behind any number of strangers' in the queue."""
    due = Room.objects.filter(due=Room.Due.BOT_MOVE, due_at__lte=timezone.now())
    waiting = due.filter(is_for_strangers=False).order_by("due_at")
    for room_id, version in waiting.values_list("pk", "version"):
        take_step(room_id, version)


@transaction.atomic
def _deal_next(seen: Room) -> None:
    room = lock_room(seen)
    if room.version == seen.version:
        dealing.deal_or_rest(room)
        room_changed(room)


def _time_out(seen: Room, game: Game, late_by: timedelta) -> None:
    assert game.turn is not None
    seat, deal = dealt_in(game)[game.turn], position(game)
    move = Move(seat=game.turn, notation=thinking.play_time_out(deal, game.pk), by=Move.By.CLOCK)
    with transaction.atomic():
        room = lock_room(seen)
        if room.version != seen.version:
            return
        if late_by > OUTAGE:
            pace.plan_turn(room, game)
        else:
            seat.time_outs_in_a_row += 1
            seat.is_away = seat.time_outs_in_a_row >= TIME_OUTS_BEFORE_STAND_IN
            seat.save(update_fields=["time_outs_in_a_row", "is_away"])
            save_moves(room, game, deal, [move])
        room_changed(room)


def _move_bots(seen: Room, game: Game) -> None:
    seats, deal = dealt_in(game), position(game)
    until = time.monotonic() + TURN_AT_THE_WORKER_SECONDS
    moves = [_bot_move(game, deal, seats)]
    while seen.due == Room.Due.FLAT_OUT and not deal.over and time.monotonic() < until:
        moves.append(_bot_move(game, deal, seats))
    with transaction.atomic():
        locked_at = time.monotonic()
        room = lock_room(seen) if deal.over else lock_room_alone(seen.pk)
        if room.version == seen.version:
            save_moves(room, game, deal, moves)
            (room_changed if deal.over else room_moved)(room)
    if seen.due == Room.Due.FLAT_OUT and connection.vendor == "sqlite":
        # SQLite's waiting writers form no queue: each tries again after about as long as it has
        # waited. A gap as long as this write lets them in before the next table's.
        time.sleep(time.monotonic() - locked_at)


def _bot_move(game: Game, deal: Deal, seats: list[RoomSeat]) -> Move:
    number = deal.turn
    assert number is not None
    level = seats[number].bot_level
    notation = thinking.play_bot_move(deal, level or thinking.STAND_IN_LEVEL, game.pk)
    return Move(seat=number, notation=notation, by=Move.By.BOT if level else Move.By.STAND_IN)
