"""A league's front page: who leads, what is on, and every season."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from league.core.web.guards import readable_league
from league.core.web.reader import reader_context
from league.live.feeds import live
from league.models import Night
from league.schedule.selectors.nights import featured_nights
from league.seasons.selectors.life import front_season, lives
from league.standings.selectors.rows import season_rows

# Enough that a small club sees its last place too.
LEADERS_SHOWN = 8


@live()
@require_safe
def league_page(request: HttpRequest, league_slug: str) -> HttpResponse:
    league = readable_league(request, league_slug)
    nights = featured_nights(Night.objects.filter(season__league=league), league.today())
    night = nights[0] if nights else None
    is_cup_night = night and night.status == Night.Status.OPEN and night.season.is_tournament
    season = night.season if night and is_cup_night else front_season(league)
    context = {
        "lives": lives(league),
        "season": season,
        "featured": night,
        "featured_nights": nights,
        "rows": season_rows(season)[:LEADERS_SHOWN] if season else [],
    }
    return render(
        request, "league/seasons/league_page.html", reader_context(request, league) | context
    )
