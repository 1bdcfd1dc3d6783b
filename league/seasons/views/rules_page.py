"""A season's rules, for its players."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from league.core.access import Viewer
from league.models import Season


@require_safe
def rules_page(request: HttpRequest, league_slug: str, season_slug: str) -> HttpResponse:
    seasons = Season.objects.select_related("league")
    season = get_object_or_404(seasons, league__slug=league_slug, slug=season_slug)
    viewer, league = Viewer.of(request), season.league
    if not viewer.can_read_rules(season):
        raise Http404
    context = {
        "league": league,
        "season": season,
        "can_read": viewer.can_read(league),
        "organizes": viewer.can_organize(league),
    }
    return render(request, "league/seasons/rules/page.html", context)
