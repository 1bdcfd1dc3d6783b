"""Bringing a season's stored tables up to date, with only the work that a change needs."""

from dataclasses import dataclass, field
from functools import lru_cache
from uuid import UUID

from django.db import transaction

from league.calc.standings import History, rank_history
from league.core.locks import lock_season
from league.core.season_formats import format_of
from league.live.changes import ask_for_standings
from league.live.push import announce
from league.models import Season
from league.standings.selectors.orders import SEASONS_REMEMBERED
from league.standings.selectors.results import season_results_from_memory
from league.standings.storing import Past, Rows, standing_rows, store_past_tables, store_standings

# A year of weekly nights, with room to spare. It bounds the work that each result causes.
PAST_TABLES_KEPT = 60


@dataclass
class _Work:
    """What this process last computed for a season, and what it last stored."""

    history: History | None = None
    past: dict[int, Past] = field(default_factory=dict)
    # By the standings version and the stamp that they were stored under. Another recompute moves
    # the one, and a write that deletes rows, such as a merge, replaces the other.
    stored: dict[tuple[int, UUID], Rows] = field(default_factory=dict)


@lru_cache(SEASONS_REMEMBERED)
def _work_on(season_id: int) -> _Work:
    return _Work()


def refresh_standings(season_id: int) -> None:
    """Brings the stored tables up to date, if behind. Safe to run twice or side by side."""
    season = Season.objects.filter(pk=season_id).select_related("league").first()
    if season is None or not season.standings_are_behind:
        return
    # The version is read before the results and no lock is held meanwhile: a write that slips
    # in leaves the table marked as behind, and it is computed again.
    version = season.results_version
    work = _work_on(season_id)
    rows, past = _compute(season, work)
    with transaction.atomic():
        season = lock_season(season_id, even_if_closed=True)
        if season.standings_version >= version:
            return
        store_standings(
            season, rows, work.stored.get((season.standings_version, season.deals_stamp))
        )
        store_past_tables(season, past)
        season.standings_version = version
        season.save(update_fields=["standings_version"])
        stored = {(version, season.deals_stamp): rows}
        transaction.on_commit(lambda: setattr(work, "stored", stored))
        announce(f"season-{season_id}", version)
        if season.standings_are_behind:
            ask_for_standings(season)


def _compute(season: Season, work: _Work) -> tuple[Rows, dict[int, Past]]:
    results = season_results_from_memory(season)
    history = rank_history(results, season.scoring, PAST_TABLES_KEPT, work.history)
    known = work.past
    past = {
        night: known[night] if night in known and known[night].lines is lines else Past(lines)
        for night, lines in history.after.items()
    }
    work.history, work.past = history, past
    return standing_rows(format_of(season).in_order_of_placing(history.table), past), past
