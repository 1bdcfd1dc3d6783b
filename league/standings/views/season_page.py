"""A season's standings and its nights."""

from datetime import date
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from league.core.access import Viewer
from league.core.web.guards import readable_season
from league.live.refreshes import is_refresh, shared
from league.models import Night, Season
from league.schedule.selectors.nights import deal_counts, featured_night
from league.standings.chart import leaders_chart
from league.standings.explanations import scoring_rules, top_of_table
from league.standings.paging import table_context
from league.standings.selectors.rows import season_rows

NIGHTS_PER_PAGE = 20


@require_safe
def season_page(request: HttpRequest, league_slug: str, season_slug: str) -> HttpResponse:
    season = readable_season(request, league_slug, season_slug)
    league = season.league
    featured = featured_night(season.nights.all(), league.today())
    if not is_refresh(request):
        context = _context(request, season, featured, _overview(request, season, featured))
        return render(request, "league/standings/season_page.html", context)

    address, state = request.get_full_path(), [league, season, featured]

    def live_part() -> str:
        overview = shared(
            (address, "overview"), state, lambda: _overview(request, season, featured)
        )
        context = _context(request, season, featured, overview)
        return render_to_string("league/standings/season_live.html", context, request)

    is_a_stranger = Viewer.of(request) == Viewer()
    return HttpResponse(shared(address, state, live_part) if is_a_stranger else live_part())


def _overview(request: HttpRequest, season: Season, featured: Night | None) -> dict[str, Any]:
    """What is the same for every reader."""
    # The rest of a long schedule would bury the nights that were played.
    later = Q(date__gt=max(featured.date, season.league.today()) if featured else date.max)
    unplayed = Q(status__in=[Night.Status.SCHEDULED, Night.Status.CANCELLED])
    nights = (
        season.nights.filter(is_skipped=False).exclude(later & unplayed).order_by("-date", "-id")
    )
    page = Paginator(nights, NIGHTS_PER_PAGE).get_page(request.GET.get("page"))
    counts = deal_counts(list(page))
    rows = shared("season rows", [season], lambda: season_rows(season))
    return {
        "leaders": rows,
        "top": top_of_table(rows),
        "rules": scoring_rules(season),
        "latest_scored": season.past_tables.values_list("night", flat=True).last(),
        "page": page,
        "nights": [(night, counts.get(night.pk, 0)) for night in page],
    }


def _context(
    request: HttpRequest, season: Season, featured: Night | None, overview: dict[str, Any]
) -> dict[str, Any]:
    table = table_context(request, season, overview["leaders"])
    return overview | table | {"featured": featured, "chart": leaders_chart(season, table["me"])}
