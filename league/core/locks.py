"""Taking a write's locks.

Lock in the order league, season, game. The season's lock guards its nights, tables and deals.
Each function here returns a fresh copy, since the caller's may be out of date.
"""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from league.core.checks import require_open_season
from league.core.refusals import Refusal
from league.models import Deal, League, Night, Season, Table


def lock_league(league: League) -> League:
    # Without no_key, PostgreSQL would also block every insert that points at the row.
    return League.objects.select_for_update(no_key=True).get(pk=league.pk)


def lock_season(season_id: int, *, even_if_closed: bool = False) -> Season:
    season = Season.objects.select_for_update(no_key=True).filter(pk=season_id).first()
    if season is None:
        raise Refusal("season_gone", _("That season has been deleted."))
    if not even_if_closed:
        require_open_season(season)
    return season


def lock_tournament(season: Season) -> Season:
    season = lock_season(season.pk)
    if not season.is_tournament:
        raise Refusal("no_tournament", _("This season is not a tournament."))
    return season


def lock_whole_league(league: League) -> list[Season]:
    """Locks the league and all its seasons, closed ones too, and returns the seasons."""
    return list(lock_league(league).seasons.select_for_update(no_key=True).order_by("pk"))


def lock_night(night_id: int, *, even_if_closed: bool = False) -> Night:
    """Locks the night's season. `even_if_closed` is about the season, not the night."""
    nights = Night.objects.filter(pk=night_id)
    while True:
        try:
            season = lock_season(nights.values_list("season", flat=True).get(), even_if_closed=True)
            night = nights.get()
        except Night.DoesNotExist:
            raise Refusal("night_gone", _("That night has been deleted.")) from None
        # An admin may have moved the night while this waited for the lock.
        if night.season_id == season.pk:
            break
    if not even_if_closed:
        require_open_season(season)
    night.season = season
    return night


def lock_table(
    table: Table, *, even_if_closed: bool = False, asking: Mapping[str, Any] | None = None
) -> Table:
    """Locks the table's season. `asking` annotates the copy, which is read under the lock."""
    night_id = table.round.night_id
    seasons = Season.objects.filter(pk__in=Night.objects.filter(pk=night_id).values("season"))
    tables = Table.objects.select_related("round__night").filter(pk=table.pk, round__night=night_id)
    while True:
        season = seasons.select_for_update(no_key=True).first()
        fresh = tables.annotate(**asking or {}).first()
        if fresh is None:
            # A deleted night or a closed season is the better reason to give.
            lock_night(night_id, even_if_closed=even_if_closed)
            raise Refusal("table_gone", _("That table is gone: the round was seated again."))
        # An admin may have moved the night while this waited for the lock.
        if season and season.pk == fresh.night.season_id:
            break
    if not even_if_closed:
        require_open_season(season)
    fresh.night.season = season
    return fresh


def lock_deal(deal: Deal) -> Deal:
    table = lock_table(deal.table)
    fresh = Deal.objects.get(pk=deal.pk)
    fresh.table = table
    return fresh
