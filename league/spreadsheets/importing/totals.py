"""Telling a file's new totals from those that an earlier import brought in."""

from collections import defaultdict
from fractions import Fraction

from league.calc.display import format_points
from league.models import Adjustment
from league.spreadsheets.importing.matching import Matcher
from league.spreadsheets.importing.plan import Difference, TotalPlan
from league.spreadsheets.importing.stored import total_source
from league.spreadsheets.reading.problems import Cell
from league.spreadsheets.reading.results import TotalKey

DECIMALS = 6


def match_totals(matcher: Matcher) -> None:
    """Two names of one player add up, as their stored points do after a merge."""
    plan = matcher.plan
    if not plan.results.totals:
        return
    written: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    first: dict[tuple[str, str], tuple[TotalKey, Cell]] = {}
    for key, total in plan.results.totals.items():
        if key.player in matcher.today:
            source = total_source(matcher.seasons[key.season].season.slug, key.date)
            written[source, matcher.today[key.player]] += total.points
            first.setdefault((source, matcher.today[key.player]), (key, total.cell))

    stored: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    uncancelled = set()
    imported = Adjustment.objects.filter(batch__league__slug=plan.league.slug).order_by()
    fields = ("source_key", "player__name_key", "points", "is_cancelled")
    for source, player, points, is_cancelled in imported.values_list(*fields).iterator():
        stored[source, player] += points
        if not is_cancelled:
            uncancelled.add((source, player))

    listed = set(plan.nights)
    for (source, player), points in written.items():
        key, cell = first[source, player]
        season = matcher.seasons[key.season]
        if (source, player) not in stored:
            night = matcher.night_on(season, key.date) if key.date else None
            if night and night not in listed:
                listed.add(night)
                plan.nights.append(night)
            season = night.season if night else season
            plan.totals.append(TotalPlan(season, night, player, points, source))
            season.new_totals += 1
        elif (source, player) not in uncancelled:
            plan.void_results += 1
        elif stored[source, player] == points:
            season.known_totals += 1
        else:
            both = (points, stored[source, player])
            said = (f"{plan.name(player)}: {format_points(one, DECIMALS)}" for one in both)
            plan.differences.append(Difference(cell, *said))
