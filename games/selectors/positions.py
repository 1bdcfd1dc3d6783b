"""Turning a stored game back into the engine's deal. The deal holds every hand: never show it."""

from django.utils.translation import gettext as _

from engine import Deal, Rules
from engine.errors import BadRecord
from engine.record import replay
from engine.view import View
from games.models import Game
from league.core.refusals import Refusal


def position(game: Game, sequence: int | None = None) -> Deal:
    """By default at `game.sequence`, even if later moves were saved since the game was read."""
    made = game.sequence if sequence is None else sequence
    moves = game.moves.filter(sequence__lt=made).values_list("seat", "notation")
    try:
        return replay(Rules(**game.switches), game.hands, game.ranking, moves)
    except BadRecord:
        # Its own words quote a move, which may be secret.
        raise BadRecord(f"The record of game {game.pk} is damaged.") from None


def fates(view: View) -> dict[int, str]:
    """Why seats took the bottom places: "leave", "foul" or "fall"."""
    sunk = ("leave", "foul", "fall") if view.bottom else ()
    return {event.seat: event.kind for event in view.log if event.kind in sunk}


def finished_deal(game: Game) -> Deal:
    """For a replay or a download, which show every hand."""
    if game.status != Game.Status.OVER:
        raise Refusal("deal_not_over", _("A deal's cards are shown only once it is over."))
    return position(game)
