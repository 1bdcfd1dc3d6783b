"""Asking a bot for its move. Never call this inside a transaction: a bot may take its time."""

import logging
import secrets
import traceback

from engine import Deal
from engine.bots import make_bot
from engine.moves import PASS
from league.models import Player

logger = logging.getLogger(__name__)

STAND_IN_LEVEL = Player.BotLevel.BEGINNER


def play_bot_move(deal: Deal, level: str, game_id: int) -> str:
    """Makes the move of the seat whose turn it is, and returns its notation."""
    seat = deal.turn
    assert seat is not None
    try:
        move = make_bot(level, seed=secrets.randbits(64)).choose(deal.view(seat))
        deal.apply(seat, move)
    except Exception as error:
        _log_failure(error, level, game_id)
        move = deal.legal_moves()[0]
        deal.apply(seat, move)
    return str(move)


def play_bot_jump(deal: Deal, seat: int, level: str, game_id: int) -> str | None:
    """Makes the jump of a seat that is out of turn, if its bot wants to."""
    try:
        move = make_bot(level, seed=secrets.randbits(64)).jump(deal.view(seat))
        if move:
            deal.apply(seat, move)
    except Exception as error:
        _log_failure(error, level, game_id)
        return None
    return str(move) if move else None


def play_time_out(deal: Deal, game_id: int) -> str:
    """Passes where that is legal, and otherwise makes the beginner's move."""
    assert deal.turn is not None
    if PASS in deal.legal_moves():
        deal.apply(deal.turn, PASS)
        return str(PASS)
    return play_bot_move(deal, STAND_IN_LEVEL, game_id)


def _log_failure(error: Exception, level: str, game_id: int) -> None:
    # Only where it failed: the error's own words may name the cards in a hand.
    where = "".join(traceback.format_tb(error.__traceback__))
    failure = type(error).__name__
    logger.error("The %s bot failed in game %d with %s:\n%s", level, game_id, failure, where)
