"""What online play stores. Rules about it live in the services."""

from games.models.games import Game, Move
from games.models.reviews import Review
from games.models.rooms import Room, RoomSeat

__all__ = ["Game", "Move", "Review", "Room", "RoomSeat"]
