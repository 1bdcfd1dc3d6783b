"""The public page of a tournament's stages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from league.core.web.guards import readable_league
from league.core.web.reader import reader_context
from league.live.feeds import live
from league.tournaments.bracket import Bracket
from league.tournaments.selectors.cuts_and_placings import Tournament
from league.tournaments.views.base import season_context


@live()
@require_safe
def bracket_page(request: HttpRequest, league_slug: str, season_slug: str) -> HttpResponse:
    league = readable_league(request, league_slug)
    season = get_object_or_404(league.seasons, slug=season_slug, is_tournament=True)
    context = season_context(season) | {"bracket": Bracket(Tournament(season))}
    context |= reader_context(request, league)
    return render(request, "league/tournaments/bracket.html", context)
