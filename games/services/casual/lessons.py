"""Practice that starts from a set position: the guided deal, or a turn from a review."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from engine import Deal, Rules
from games import guide
from games.access import Visitor
from games.models import Game, Move, Room
from games.selectors.positions import position
from games.selectors.reviews import mistakes_in, require_reviewed_seat
from games.selectors.rooms import running_game
from games.services import pace
from games.services.casual import practice
from games.services.locks import room_changed
from league.core.refusals import Refusal
from league.models import Player

# Of each kind, the bots' level and the deals in the match. Beginners always answer alike, so the
# guided deal goes as it was laid out. Two shuffled deals follow it.
MATCHES = {guide.GUIDED: (Player.BotLevel.BEGINNER, 3), guide.PLAY_ON: (Player.BotLevel.CLUB, 1)}


@transaction.atomic
def start_guided_deal(visitor: Visitor, name: str = "") -> Room:
    deal = Deal(Rules.preset(guide.EDITION), [hand.split() for hand in guide.HANDS])
    return _start(visitor, deal, 0, {"kind": guide.GUIDED}, guide.EDITION, name)


@transaction.atomic
def play_on(room: Room, game: Game, visitor: Visitor, sequence: int, name: str = "") -> Room:
    """From a mistake in the visitor's review, against club bots who hold the same cards."""
    seat = require_reviewed_seat(room, game, visitor)
    found = (one for review in game.reviews.filter(seat=seat) for one in mistakes_in(review))
    mistake = next((one for one in found if one.sequence == sequence), None)
    if mistake is None:
        raise Refusal("not_in_review", _("That turn is not in your review."))
    lesson = {
        "kind": guide.PLAY_ON,
        "from": game.pk,
        "room": room.pk,
        "better": str(mistake.better),
    }
    return _start(visitor, position(game, sequence), seat, lesson, room.season.edition, name)


def _start(
    visitor: Visitor, deal: Deal, seat: int, lesson: dict[str, Any], edition: str, name: str
) -> Room:
    lesson = lesson | {"sequence": len(deal.moves)}
    if room := _untouched(visitor, lesson):
        return room
    level, deals = MATCHES[lesson["kind"]]
    room = practice.start_practice(
        visitor,
        edition=edition,
        switches=deal.rules.as_dict(),
        size=len(deal.dealt),
        bot_level=level,
        match_deals=deals,
        name=name,
    )
    game = running_game(room)
    assert game
    _lay_out(game, deal, _turned(game.seat_ids, seat))
    room.lesson = lesson | {"game": game.pk}
    pace.plan_turn(room, game)
    room_changed(room)
    return room


def _untouched(visitor: Visitor, lesson: dict[str, Any]) -> Room | None:
    """The room that the same request made a moment ago."""
    own = Game.objects.filter(room__in=visitor.own_open_seats().values("room"), room__table=None)
    fresh = own.filter(status=Game.Status.RUNNING, sequence=lesson["sequence"])
    rooms = ((game.room, game.pk) for game in fresh.select_related("room"))
    return next((room for room, pk in rooms if room.lesson == lesson | {"game": pk}), None)


def _turned(seat_ids: Sequence[int], seat: int) -> list[int]:
    """In the same order round the table, with the first of them at this number."""
    return [seat_ids[(number - seat) % len(seat_ids)] for number in range(len(seat_ids))]


def _lay_out(game: Game, deal: Deal, seat_ids: list[int]) -> None:
    """In place of the shuffle, which nobody has seen."""
    game.seat_ids, game.hands = seat_ids, [list(hand) for hand in deal.dealt]
    game.ranking = deal.ranking and list(deal.ranking)
    game.sequence, game.turn = len(deal.moves), deal.turn
    game.save()
    # As a bot's, so that this game's review does not judge them again.
    Move.objects.bulk_create(
        Move(game=game, sequence=sequence, seat=seat, notation=notation, by=Move.By.BOT)
        for sequence, (seat, notation) in enumerate(deal.moves)
    )
