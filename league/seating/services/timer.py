"""Starting a round's timer, and giving it more time."""

from math import ceil

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_started_round
from league.core.locks import lock_night
from league.core.refusals import Refusal
from league.live.changes import night_changed, whole_night_changed
from league.models import Round, User

MORE_MINUTES = 5


MOST_EXTRA_MINUTES = 24 * 60


@transaction.atomic
def start_timer(round_: Round, *, actor: User | None) -> None:
    """A timer that runs already is left alone."""
    night = lock_night(round_.night_id)
    round_ = night.rounds.get(pk=round_.pk)
    require_started_round(round_)
    if round_.timer_waits:
        changes = audit.change(round_, {"timer_started_at": timezone.now()})
        audit.log("round.timer", night.season.league_id, [round_], actor=actor, **changes)
        whole_night_changed(night)


@transaction.atomic
def give_more_time(round_: Round, *, actor: User | None, extra_seen: int | None = None) -> None:
    """Five more minutes, counted from now if time is up. A second tap has seen the old time."""
    night = lock_night(round_.night_id)
    round_ = night.rounds.get(pk=round_.pk)
    if round_.status != Round.Status.PLAYING or round_.ends_at is None:
        raise Refusal("no_timer", _("This round has no timer running."))
    if extra_seen not in (None, round_.extra_minutes):
        return
    overdue = max(0, ceil((timezone.now() - round_.ends_at).total_seconds() / 60))
    extra = round_.extra_minutes + overdue + MORE_MINUTES
    if extra > MOST_EXTRA_MINUTES:
        raise Refusal("too_much_time", _("A round can run at most a day over its time."))
    changes = audit.change(round_, {"extra_minutes": extra})
    audit.log("round.extend", night.season.league_id, [round_], actor=actor, **changes)
    night_changed(night)
