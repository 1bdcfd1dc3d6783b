"""What online play stores. Rules about it live in the services."""

from games.models.games import Game, Move
from games.models.reviews import Review
from games.models.rooms import Room, RoomSeat
from games.models.talk import Conversation, Saying

__all__ = ["Conversation", "Game", "Move", "Review", "Room", "RoomSeat", "Saying"]
