"""Moving a night that has results to another date or season."""

from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_no_unstaged_rounds
from league.core.locks import lock_night, lock_season
from league.core.refusals import Refusal
from league.live.changes import results_changed, whole_night_changed
from league.models import Night, Season, User
from league.seating.services.sit_outs import settle_season


@transaction.atomic
def move_night(
    night: Night,
    day: date,
    season: Season,
    *,
    actor: User | None,
    reason: str,
    revision: int | None = None,
) -> Night:
    """Moves a night, with its deals and adjustments, to another date or season.

    `revision` is the night's version as it was seen.
    """
    reason = audit.require_reason(reason)
    # Two seasons are always locked in the same order, so two moves cannot deadlock.
    for season_id in sorted({night.season_id, season.pk}):
        lock_season(season_id, even_if_closed=True)
    night, season = lock_night(night.pk), lock_season(season.pk)
    if revision is not None and revision != night.version:
        raise Refusal("night_changed", _("This night changed meanwhile. Look again."))
    former = night.season
    require_movable(night, season)
    changes = audit.change(night, {"date": day, "season_id": season.pk})
    if not changes["after"]:
        raise Refusal("no_change", _("The night already has that date and season."))
    night.adjustments.update(season=season)
    audit.log("night.move", season.league_id, [night], actor=actor, reason=reason, **changes)
    if season != former:
        settle_season(season, actor)
    for changed in {former, season}:
        results_changed(changed)
    whole_night_changed(night)
    return night


def require_movable(night: Night, season: Season) -> None:
    if season == night.season:
        return
    if season.league_id != night.season.league_id:
        raise Refusal("other_league", _("A night cannot move to another league."))
    if night.rounds.exclude(stage=None).exists():
        raise Refusal("staged_night", _("A tournament's night cannot move to another season."))
    if season.is_tournament and night.counts:
        require_no_unstaged_rounds(night)
