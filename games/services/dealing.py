"""Beginning a deal, and giving one up. For services that hold the room's and the season's lock."""

from random import SystemRandom

from django.utils import timezone

from engine import Deal
from games.models import Game, Room
from games.selectors.matches import is_match_over, match_games
from games.selectors.rooms import running_game, seated
from games.services import line_up, pace
from league.seating.selectors.tables import next_deal

# In a round with no number of deals, bots alone would otherwise play for ever.
BOT_DEALS_AT_A_TIME = 100
# New cards follow these so soon that whoever looked away would miss them.
TOLD_OVER_NEW_CARDS = (Room.Notice.VOIDED, Room.Notice.NEW_OPTIONS)


def deal_or_rest(room: Room) -> None:
    """Deals the next game, unless there is a reason to rest."""
    if room.table:
        # The callback has usually done this, but a merge of players changes seats without it.
        line_up.mirror_seats(room, room.table)
    if reason := reason_to_rest(room):
        rest(room, reason)
        return
    if room.table is None:
        line_up.fit_practice_bots(room)
    elif line_up.seat_bots(room.table, room.bot_level, room.rules.min_players, actor=None):
        room.refresh_from_db(fields=["version"])
    if len(seated(room)) > room.rules.max_players:  # The season's rules were changed.
        rest(room, Room.Status.STOPPED)
    else:
        _deal(room)


def reason_to_rest(room: Room) -> str | None:
    """The status that keeps a room from dealing."""
    if next_deal(room.table).limit_reached if room.table else is_match_over(room):
        return Room.Status.FINISHED
    if room.status == Room.Status.STOPPING:
        return Room.Status.STOPPED
    people = [seat for seat in seated(room) if not seat.is_bot]
    if room.is_bots_only and not people:
        return None
    is_anybody_here = any(seat.has_arrived and not seat.is_away for seat in people)
    return None if is_anybody_here else Room.Status.DESERTED


def after_deal(room: Room, number: int) -> None:
    """People get a moment with the result. Bots go straight on, which saves a commit."""
    room.notice, room.relinked_seats = "", []
    is_endless = room.is_bots_only and room.table and room.table.deal_limit is None
    if is_endless and number % BOT_DEALS_AT_A_TIME == 0:
        rest(room, Room.Status.STOPPED)
    elif room.is_bots_only:
        deal_or_rest(room)
    elif reason := reason_to_rest(room):
        rest(room, reason)
    else:
        pace.plan_deal(room)


def rest(room: Room, status: str) -> None:
    room.status = status
    pace.plan_nothing(room)


def void_running_game(room: Room, notice: str = "") -> Game | None:
    """`notice` tells the table why its cards have gone."""
    game = running_game(room)
    if game:
        room.notice, room.relinked_seats = notice, []
        game.status, game.turn, game.ended_at = Game.Status.VOID, None, timezone.now()
        game.save(update_fields=["status", "turn", "ended_at"])
    return game


def _deal(room: Room) -> None:
    room.seats.people().filter(browser="").update(is_away=True)
    by_arrival = seated(room)
    seats = sorted(by_arrival, key=lambda seat: seat.position)
    ranked = line_up.ranked(room, by_arrival)
    ranking = [seats.index(seat) for seat in ranked] if ranked else None
    rules = room.rules
    deal = Deal.shuffled(rules, players=len(seats), rng=SystemRandom(), ranking=ranking)
    game = room.games.create(
        match_number=room.match_number,
        number=next_deal(room.table).number if room.table else match_games(room).count() + 1,
        switches=rules.as_dict(),
        seat_ids=[seat.pk for seat in seats],
        ranking=ranking,
        hands=[list(hand) for hand in deal.dealt],
        turn=deal.turn,
    )
    if room.notice not in TOLD_OVER_NEW_CARDS:
        room.notice = ""
    room.status = Room.Status.PLAYING
    room.is_bots_only = all(seat.is_bot for seat in seats)
    pace.plan_turn(room, game, pace.FRESH_HAND)
