"""Judging a move that answers an earlier position than the game's."""

from django.utils.translation import gettext as _

from engine import Deal
from games.models import Game, Move
from games.selectors.positions import position
from games.selectors.rooms import dealt_in
from league.core.refusals import Refusal


def is_repeat(game: Game, sequence: int, made: Move) -> bool:
    """False for a move that is still to be made. Any other late one is refused.

    A jump answers the pile, so passes that arrived ahead of it do not make it late.
    """
    if game.is_running and sequence == game.sequence:
        return False
    if not 0 <= sequence < game.sequence:
        raise _moved_on()
    since = list(game.moves.filter(sequence__gte=sequence, sequence__lt=game.sequence))
    if _is_same(since[0], made):
        return True
    if not game.switches.get("jump_in") or game.status == Game.Status.VOID:
        raise _moved_on()
    play = next((move for move in since if move.notation.startswith("play")), None)
    if not _is_jump(position(game, sequence), made):
        if play and _is_jump(position(game, play.sequence), play) and play.seat != made.seat:
            message = _("%s jumped in first, so your move was not made.")
            raise Refusal("stale_move", message % dealt_in(game)[play.seat])
        raise _moved_on()
    # The pile may have been swept before that play, which then was a lead.
    then = position(game, play.sequence if play else game.sequence)
    if not _is_jump(then, made):
        raise Refusal("jump_too_late", _("So close! The trick had just ended."))
    if play and not _is_same(play, made):
        message = _("So close! %s got there first.") % dealt_in(game)[play.seat]
        if not _is_jump(then, play):
            message = _("Too late: %s had played on the pile.") % dealt_in(game)[play.seat]
        raise Refusal("jump_too_late", message)
    return play is not None


def _is_same(one: Move, other: Move) -> bool:
    return (one.seat, one.notation) == (other.seat, other.notation)


def _is_jump(deal: Deal, move: Move) -> bool:
    return move.notation in map(str, deal.view(move.seat).jump_ins(every_suit=True))


def _moved_on() -> Refusal:
    return Refusal("stale_move", _("The table has moved on since. Look again."))
