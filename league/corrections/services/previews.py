"""Showing whose points and ranks a change would move, and making it only as shown.

A preview runs the change itself and rolls it back, so it cannot differ from what then happens.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import transaction

from league.calc.display import decimals_to_tell_apart, format_points
from league.core.locks import lock_whole_league
from league.models import League, Season
from league.standings.selectors.lines import season_lines

Outcome = TypeVar("Outcome")
ABSENT = "–"


class OutOfDate(Exception):
    """Results changed since the preview."""


class Place(NamedTuple):
    score: Fraction
    rank: int | None


@dataclass(frozen=True)
class Shift:
    name: str
    # None for someone who is not in the table.
    before: Place | None
    after: Place | None


@dataclass(frozen=True)
class TableShifts:
    season: Season
    shifts: list[Shift]

    def rows(self) -> list[tuple[str, list[tuple[str, ...]]]]:
        """Each name, with the points and the rank as (before, after), ready to print."""
        places = [place for s in self.shifts for place in (s.before, s.after) if place]
        decimals = decimals_to_tell_apart(place.score for place in places)

        def shown(place: Place | None) -> tuple[str, str]:
            if place is None:
                return ABSENT, ABSENT
            return format_points(place.score, decimals), str(place.rank or ABSENT)

        return [
            (shift.name, list(zip(shown(shift.before), shown(shift.after), strict=True)))
            for shift in self.shifts
        ]


@dataclass(frozen=True)
class Preview(Generic[Outcome]):
    outcome: Outcome
    tables: list[TableShifts]
    # The results that it was made from, to hand to `confirm`.
    results_seen: str


@transaction.atomic
def preview(league: League, change: Callable[[], Outcome]) -> Preview[Outcome]:
    seasons = lock_whole_league(league)
    with transaction.atomic():
        outcome = change()
        touched = _touched(league, seasons)
        after = {s.pk: _places(season_lines(Season.objects.get(pk=s.pk))) for s in touched}
        transaction.set_rollback(True)
    names = dict(league.players.values_list("pk", "name"))
    tables = []
    for season in touched:
        stored = not season.standings_are_behind
        old = _places(season.standings.all() if stored else season_lines(season))
        new = after[season.pk]
        moved = [player for player in new | old if old.get(player) != new.get(player)]
        if moved:
            shifts = [Shift(names[pk], old.get(pk), new.get(pk)) for pk in moved]
            tables.append(TableShifts(season, shifts))
    return Preview(outcome, tables, _versions(touched))


@transaction.atomic
def confirm(league: League, change: Callable[[], Outcome], results_seen: str) -> Outcome:
    seasons = lock_whole_league(league)
    outcome = change()
    if _versions(_touched(league, seasons)) != results_seen:
        raise OutOfDate
    return outcome


def _touched(league: League, seasons: list[Season]) -> list[Season]:
    """Those of the seasons, as they were read, whose results have changed since."""
    versions = dict(league.seasons.values_list("pk", "results_version"))
    return [season for season in seasons if versions[season.pk] != season.results_version]


def _versions(seasons: list[Season]) -> str:
    return ",".join(f"{season.pk}:{season.results_version}" for season in seasons)


def _places(lines: Iterable[Any]) -> dict[int, Place]:
    return {line.player_id: Place(line.score, line.rank) for line in lines}
