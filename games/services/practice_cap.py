"""The cap on practice rooms that run at once. It never cuts a deal short."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Room
from league.core.refusals import Refusal

# A room counts against the cap until it has been still for this long.
IDLE = timedelta(minutes=10)


def require_space(room: Room) -> None:
    """Refuses to start or wake a practice room while the most allowed are running.

    Strangers' rooms never count against the club's.
    """
    if not room.is_practice:
        return
    running = Room.objects.filter(
        table=None, status=Room.Status.PLAYING, changed_at__gt=timezone.now() - IDLE
    )
    if not room.is_for_strangers:
        running = running.filter(is_for_strangers=False)
    ids = running.values_list("pk", flat=True)
    if room.pk not in ids and len(ids) >= settings.MOST_PRACTICE_ROOMS:
        raise Refusal("practice_full", _("All the practice tables are in use. Try again soon."))
