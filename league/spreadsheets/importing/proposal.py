"""The seasons that the page proposes for a file that names none. They follow its dates."""

from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby

from league.calc.names import name_key
from league.models import League, Season
from league.seasons.selectors.life import LONGEST_PAUSE, Life, Phase, lives
from league.spreadsheets.reading.problems import Cell
from league.spreadsheets.reading.results import Results, Spelling

LONGEST_SEASON = timedelta(days=366)


def proposal(league: League, results: Results, sheets_read: Iterable[str]) -> tuple[str, str]:
    """The season, and the split: by "sheet", "year" or "date", or none."""
    if results.whole_season and results.whole_season.name:
        return results.whole_season.name, ""
    dates, known = results.dates(), lives(league)
    seasons = _seasons_of(league, known, dates or {league.today()})
    last = seasons[max(seasons)]
    if results.names_its_seasons():
        return last, ""
    sheets = set(map(name_key, sheets_read))
    holders = [life.season for life in known if not dates.isdisjoint(life.played)]
    if len(sheets) > 1 and holders and all(_names(season) & sheets for season in holders):
        return last, "sheet"
    if len(set(seasons.values())) == 1:
        return last, ""
    return last, "year" if all(name == str(day.year) for day, name in seasons.items()) else "date"


def split_by_date(league: League, results: Results) -> Results:
    """With each dated result that names no season in the one that its date falls in."""
    seasons = _seasons_of(league, lives(league), results.dates())
    keys: dict[date | None, str] = {day: name_key(name) for day, name in seasons.items()}
    spellings = {name_key(name): Spelling(name, Cell(1, 0)) for name in seasons.values()}
    return replace(
        results,
        names=results.names | {"season": spellings | results.names["season"]},
        tables={
            key._replace(season=key.season or keys[key.date]): deals
            for key, deals in results.tables.items()
        },
        totals={
            key._replace(season=key.season or keys.get(key.date, "")): total
            for key, total in results.totals.items()
        },
        friendlies={
            (own or keys.get(day, ""), day, night) for own, day, night in results.friendlies
        },
    )


def _seasons_of(league: League, known: list[Life], dates: Set[date]) -> dict[date, str]:
    """Each date's season by name. Dates outside every season go together, a run at a time."""
    homes = _homes(known, dates)
    has_years = len({day.year for day in dates}) > 1
    is_yearly = has_years and homes and all(str(d.year) in _names(s) for d, s in homes.items())
    seasons = {day: season.name for day, season in homes.items()}
    for is_home, days in groupby(sorted(dates), homes.__contains__):
        run = [] if is_home else [*days]
        # A winter's season has two years, but does not last longer than one.
        is_history = is_yearly or not run or run[-1] - run[0] > LONGEST_SEASON
        around = "" if is_history else _season_around(league, known, run)
        seasons |= {day: around or _year(known, day) for day in run}
    return seasons


def _homes(known: list[Life], dates: Set[date]) -> dict[date, Season]:
    """Of seasons that run side by side, the one with most of the dates takes those in both."""
    within: dict[Season, Set[date]] = {}
    weights: Counter[Season] = Counter()
    for life in known:
        own, played = [*life.played, *life.ahead], dates & set(life.played)
        first, last = min(own, default=date.max), max(own, default=date.min)
        spanned = {day for day in dates if first <= day <= last}
        within[life.season] = played if life.season.is_tournament else spanned
        weights[life.season] = len(played) + len(within[life.season])
    return {day: season for season, _n in reversed(weights.most_common()) for day in within[season]}


def _names(season: Season) -> set[str]:
    """Its address keeps the name that it was made with."""
    return {name_key(season.name), season.slug}


def _year(known: list[Life], day: date) -> str:
    year = str(day.year)
    return next((life.season.name for life in known if year in _names(life.season)), year)


def _season_around(league: League, known: list[Life], run: list[date]) -> str:
    """The name of the open season nearest to the dates, unless they are history to them all."""
    today, day = league.today(), run[-1]
    is_recent = day.year >= today.year or today - day <= LONGEST_PAUSE

    def distance(life: Life) -> timedelta:
        # A season without a night is waiting for whatever comes, but not for past years.
        has_lapsed = life.last_night is not None and life.phase == Phase.OVER
        unknown = LONGEST_PAUSE if is_recent and not has_lapsed else timedelta.max
        return min((abs(day - own) for own in (*life.played, *life.ahead)), default=unknown)

    open_ = [one for one in known if not (one.season.is_closed or one.season.is_tournament)]
    nearest = min((one for one in open_ if not _is_later(one, run)), key=distance, default=None)
    return nearest.season.name if nearest and distance(nearest) <= LONGEST_PAUSE else ""


def _is_later(life: Life, run: list[date]) -> bool:
    """Last year's results are not this season's, although they end just before it."""
    began = min((*life.played, *life.ahead), default=run[0])
    return began - run[0] > LONGEST_PAUSE or life.season.name == str(run[-1].year + 1)
