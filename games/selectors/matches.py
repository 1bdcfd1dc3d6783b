"""A match: the deals that a room with no table plays until somebody has won."""

from collections import defaultdict
from fractions import Fraction

from django.db.models import QuerySet

from games.models import Game, Room
from games.selectors.rooms import finished_games


def match_games(room: Room) -> QuerySet[Game]:
    """The finished deals of the match that the room is at."""
    return finished_games(room).filter(match_number=room.match_number)


def is_match_over(room: Room) -> bool:
    if not (room.match_deals or room.match_points):
        return False
    games = match_games(room).values_list("seat_ids", "finish_order")
    scheme = room.season.scheme
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for ids, order in games:
        for place, number in enumerate(order or (), 1):
            totals[ids[number]] += scheme.points(place, len(ids))
    if room.match_deals and len(games) >= room.match_deals:
        return True
    return bool(room.match_points and max(totals.values(), default=0) >= room.match_points)
