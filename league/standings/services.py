"""Rebuilding a season's stored tables."""

from dataclasses import asdict

from django.db import transaction

from league.calc.standings import History, rank_history
from league.core.locks import lock_season
from league.core.season_formats import format_of
from league.live.changes import ask_for_standings
from league.live.push import announce
from league.models import PastTable, Season, Standing
from league.standings.selectors.lines import as_stored
from league.standings.selectors.results import season_results

# A year of weekly nights, with room to spare. It bounds the work that each result causes.
PAST_TABLES_KEPT = 60


def refresh_standings(season_id: int) -> None:
    """Brings the stored tables up to date, if behind. Safe to run twice or side by side."""
    season = Season.objects.filter(pk=season_id).select_related("league").first()
    if season is None or not season.standings_are_behind:
        return
    # The version is read before the results and no lock is held meanwhile: a write that slips
    # in leaves the table marked as behind, and it is computed again.
    version = season.results_version
    history = rank_history(season_results(season), season.scoring, PAST_TABLES_KEPT)
    history.table = format_of(season).in_order_of_placing(history.table)
    standings = _standings(season, history)
    past_tables = [
        PastTable(season=season, night_id=night, lines=list(map(as_stored, lines)))
        for night, lines in history.after.items()
    ]
    with transaction.atomic():
        season = lock_season(season_id, even_if_closed=True)
        if season.standings_version >= version:
            return
        season.standings.all().delete()
        season.past_tables.all().delete()
        Standing.objects.bulk_create(standings)
        PastTable.objects.bulk_create(past_tables)
        season.standings_version = version
        season.save(update_fields=["standings_version"])
        announce(f"season-{season_id}", version)
        if season.standings_are_behind:
            ask_for_standings(season)


def _standings(season: Season, history: History) -> list[Standing]:
    past = [
        {line.player_id: round(float(line.score), 2) for line in lines}
        for lines in history.after.values()
    ]
    return [
        Standing(
            season=season,
            position=position,
            race=[scores.get(line.player_id) for scores in past],
            **asdict(line),
        )
        for position, line in enumerate(history.table, 1)
    ]
