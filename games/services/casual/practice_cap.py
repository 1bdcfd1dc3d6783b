"""The cap on rooms with no table that run at once. It never cuts a deal short."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Room
from league.core.refusals import Refusal

# A room counts against the cap until it has been still for this long.
IDLE = timedelta(minutes=10)


def require_space(room: Room) -> None:
    """Refuses to open, start or wake a room with no table while the most allowed are running.

    Strangers' rooms never count against the club's. A lobby keeps a place from new rooms, but
    gives it up when idle, so it is checked again before it deals.
    """
    if not room.is_practice:
        return
    recent = Room.objects.filter(table=None, changed_at__gt=timezone.now() - IDLE)
    if not room.is_for_strangers:
        recent = recent.filter(is_for_strangers=False)
    if recent.filter(pk=room.pk, status=Room.Status.PLAYING).exists():
        return
    others = recent.exclude(pk=room.pk)
    taken = others.filter(status=Room.Status.PLAYING).count()
    is_new = not room.seats.exists()
    if is_new:
        waiting = others.filter(status=Room.Status.LOBBY, seats__has_left=False)
        taken += waiting.distinct().count()
    if taken >= settings.MOST_PRACTICE_ROOMS:
        raise Refusal("practice_full", _("All the tables are in use. Try again soon."))
