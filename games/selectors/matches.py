"""A match: the deals that a room with no table plays until somebody has won."""

from django.db.models import QuerySet

from games.models import Game, Room
from games.selectors.rooms import finished_games
from games.selectors.scores import Scoreboard


def match_games(room: Room) -> QuerySet[Game]:
    """The finished deals of the match that the room is at."""
    return finished_games(room).filter(match_number=room.match_number)


def is_match_over(room: Room) -> bool:
    return Scoreboard(room, room.match_number).is_over
