"""A league's front page: who leads, what is on, and every season."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from league.core.web.guards import readable_league
from league.core.web.reader import reader_context
from league.models import Night, Season
from league.schedule.selectors.nights import featured_night
from league.standings.selectors.rows import season_rows

# Enough that a small club sees its last place too.
LEADERS_SHOWN = 8


@require_safe
def league_page(request: HttpRequest, league_slug: str) -> HttpResponse:
    league = readable_league(request, league_slug)
    seasons = list(league.seasons.all())
    night = featured_night(Night.objects.filter(season__league=league), league.today())
    season = _front_season(seasons, night)
    context = {
        "seasons": seasons,
        "season": season,
        "featured": night,
        "rows": season_rows(season)[:LEADERS_SHOWN] if season else [],
    }
    return render(
        request, "league/seasons/league_page.html", reader_context(request, league) | context
    )


def _front_season(seasons: list[Season], night: Night | None) -> Season | None:
    """The newest open one, else the newest. A tournament comes first only while it is played."""
    playing = night.season_id if night and night.status == Night.Status.OPEN else None
    return min(
        seasons,
        key=lambda season: (season.is_closed, season.is_tournament and season.pk != playing),
        default=None,
    )
