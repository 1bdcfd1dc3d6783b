"""What a tournament's views share: finding it for its organizer, and where to go next."""

from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from league.core.web.guards import organized_league
from league.core.web.night_actions import View, to_control_page
from league.models import Season
from league.tournaments.selectors.formats import night_in_hand


def tournament_view(view: View) -> View:
    """Calls `view(request, season, …)` for the tournament's organizers alone."""

    @login_required
    @wraps(view)
    def guarded(
        request: HttpRequest, league_slug: str, season_slug: str, **ids: int
    ) -> HttpResponse:
        seasons = organized_league(request, league_slug).seasons
        return view(
            request, get_object_or_404(seasons, slug=season_slug, is_tournament=True), **ids
        )

    return guarded


def season_context(season: Season) -> dict[str, Any]:
    return {"league": season.league, "season": season, "night": night_in_hand(season)}


def to_page(name: str, season: Season) -> HttpResponse:
    return redirect(f"tournament-{name}", season.league.slug, season.slug)


def back_to_running(season: Season) -> HttpResponse:
    night = night_in_hand(season)
    return to_control_page(night) if night else to_page("bracket", season)
