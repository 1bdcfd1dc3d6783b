"""What was said in a room lately, and who may read it and add to it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from uuid import UUID

from django.utils import timezone

from games.models import Conversation, Room, RoomSeat, Saying

KEPT_FOR = timedelta(days=7)
REACTION_LASTS = timedelta(seconds=20)
MESSAGES_SHOWN = 30
REACTIONS_SHOWN = 10


@dataclass(frozen=True)
class Talk:
    """Nothing is read until it is asked for."""

    room: Room
    # Those who have left too.
    seats: Collection[RoomSeat]

    @property
    def people(self) -> list[RoomSeat]:
        return [seat for seat in self.seats if not seat.is_bot]

    @property
    def is_offered(self) -> bool:
        """Not to somebody who practises alone."""
        return not self.room.is_practice or self.room.is_with_friends or len(self.people) > 1

    def is_read_by(self, *, has_seat: bool, can_manage: bool) -> bool:
        """Friends watch by invitation, but a league's table may be open to the whole internet."""
        return self.is_offered and (has_seat or can_manage or self.room.is_practice)

    def sayings(self) -> list[Saying]:
        conversation = _conversation(self.room)
        if conversation is None:
            return []
        messages, reactions = _latest(conversation.pk, conversation.stamp)
        shown = [] if self.room.season.text_off else _within(KEPT_FOR, messages)
        return sorted(shown + _within(REACTION_LASTS, reactions), key=lambda saying: saying.pk)


def talk_topic(room_id: int) -> str:
    return f"talk-{room_id}"


def talk_version(room: Room) -> int:
    conversation = _conversation(room)
    return conversation.version if conversation else 0


def _conversation(room: Room) -> Conversation | None:
    return getattr(room, "conversation", None)


@lru_cache(maxsize=256)
def _latest(room_id: int, stamp: UUID) -> tuple[list[Saying], list[Saying]]:
    """Remembered while the stamp stands, so that drawing a move reads none of it again."""
    latest_first = Saying.objects.filter(conversation=room_id).reverse()
    return (
        list(latest_first.filter(reaction="")[:MESSAGES_SHOWN]),
        list(latest_first.filter(text="")[:REACTIONS_SHOWN]),
    )


def _within(age: timedelta, sayings: Iterable[Saying]) -> list[Saying]:
    since = timezone.now() - age
    return [saying for saying in sayings if saying.said_at > since]
