"""Whose review a visitor may read, and what it holds."""

from django.utils.translation import gettext as _

from engine.bots.review import Mistake
from engine.moves import parse_move
from games.access import Visitor
from games.models import Game, Review, Room
from games.selectors.rooms import dealt_in
from league.core.refusals import Refusal


def reviewed_seat(room: Room, game: Game, visitor: Visitor) -> int | None:
    """The number of the seat that this browser holds in a finished game, even if it left since."""
    if game.status != Game.Status.OVER or not visitor.browser:
        return None
    # A replaced link leaves the seat with its browser, and takes the player from it.
    player = visitor.viewer.player_in(room.season.league) if room.table else None
    for number, seat in enumerate(dealt_in(game)):
        if visitor.holds(seat) and (room.is_practice or (player and seat.player_id == player.pk)):
            return number
    return None


def require_reviewed_seat(room: Room, game: Game, visitor: Visitor) -> int:
    seat = reviewed_seat(room, game, visitor)
    if seat is None:
        message = _("A review is for those who played the deal, in the browser that they used.")
        raise Refusal("not_your_review", message)
    return seat


def mistakes_in(review: Review) -> list[Mistake]:
    return [
        Mistake(**one | {"made": parse_move(one["made"]), "better": parse_move(one["better"])})
        for one in review.mistakes
    ]
