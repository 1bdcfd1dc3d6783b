"""The season that the page proposes for a file that names none."""

from collections.abc import Iterable
from datetime import date, timedelta

from league.calc.names import name_key
from league.models import League
from league.seasons.selectors.life import LONGEST_PAUSE, Life, Phase, lives
from league.spreadsheets.importing.played_nights import played_nights
from league.spreadsheets.reading.results import Results

LONGEST_SEASON = timedelta(days=366)


def proposal(league: League, results: Results, sheets_read: Iterable[str]) -> tuple[str, str]:
    """The season, and the split, under which a file that came in before adds nothing."""
    if results.whole_season and results.whole_season.name:
        return results.whole_season.name, ""
    dates = results.dates()
    played = played_nights(league, dates)
    holders = {name for _day, name in played}
    last_day = max(dates or [league.today()])
    around = played[-1][1] if played else _season_around(league, last_day)
    season = around or str(last_day.year)
    has_years = len({day.year for day in dates}) > 1
    sheets = set(map(name_key, sheets_read))
    if played and not results.names_its_seasons():
        if len(sheets) > 1 and sheets.issuperset(map(name_key, holders)):
            return season, "sheet"
        if has_years and all(str(d.year) == name for d, name in played):
            return season, "year"
    if has_years and not played and not results.names_its_seasons():
        # A winter's season has two years, but does not last longer than one.
        is_history = not around or last_day - min(dates) > LONGEST_SEASON
        return season, "year" if is_history else ""
    return season, ""


def _season_around(league: League, day: date) -> str:
    """The name of the open season nearest to the day, unless that is history to them all."""
    today = league.today()
    is_recent = day.year >= today.year or today - day <= LONGEST_PAUSE

    def distance(life: Life) -> timedelta:
        # A season without a night is waiting for whatever comes, but not for past years.
        has_lapsed = life.last_night is not None and life.phase == Phase.OVER
        unknown = LONGEST_PAUSE if is_recent and not has_lapsed else timedelta.max
        return min((abs(day - own) for own in (*life.played, *life.ahead)), default=unknown)

    open_ = [one for one in lives(league) if not (one.season.is_closed or one.season.is_tournament)]
    nearest = min(open_, key=distance, default=None)
    return nearest.season.name if nearest and distance(nearest) <= LONGEST_PAUSE else ""
