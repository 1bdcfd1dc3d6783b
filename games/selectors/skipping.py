"""When the rest of a deal may be skipped."""

from collections.abc import Sequence
from typing import Protocol

from engine.view import View
from games.models import Room


class Holder(Protocol):
    @property
    def bot_level(self) -> str: ...

    @property
    def is_away(self) -> bool: ...


def only_bots_hold_cards(room: Room, view: View, seats: Sequence[Holder]) -> bool:
    """Among friends a stand-in is one more bot. In a league its person keeps the time to return."""
    holders = [
        seat
        for seat, cards, place in zip(seats, view.counts, view.places, strict=True)
        if cards and place is None
    ]
    return all(seat.bot_level or (seat.is_away and room.is_practice) for seat in holders)
