"""Giving a file's new totals their season and night."""

from league.spreadsheets.importing.comparing.matching import Matcher
from league.spreadsheets.importing.comparing.stored import total_source
from league.spreadsheets.importing.plan import TotalPlan


def match_totals(matcher: Matcher) -> None:
    """Those of a night or season that has some stored go beside them."""
    plan = matcher.plan
    listed = set(plan.nights)
    for part in matcher.totals:
        if not part.rows:
            continue
        season, night, stored = part.season, None, part.stored
        if stored:
            season = matcher.season_of(stored.season_id)
            night = matcher.stored_night(stored.night) if stored.night else None
        elif part.date:
            night = matcher.night_on(season, part.date)
            season = night.season
        if night and night not in listed:
            listed.add(night)
            plan.nights.append(night)
        source = stored.source if stored else total_source(part.season.season.slug, part.date)
        plan.totals += [
            TotalPlan(season, night, row.player, row.points, source) for row in part.rows
        ]
        season.new_totals += len(part.rows)
