"""Finding the league, season or night in an address, for those who may see it."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from league.core.access import Viewer
from league.models import League, Night, Season, User


def readable_league(request: HttpRequest, slug: str) -> League:
    """To an outsider, a members-only league looks like one that does not exist."""
    league = League.objects.filter(slug=slug).first()
    if league is None or not Viewer.of(request).can_read(league):
        raise Http404
    return league


def readable_season(request: HttpRequest, league_slug: str, season_slug: str) -> Season:
    return get_object_or_404(readable_league(request, league_slug).seasons, slug=season_slug)


def readable_night(request: HttpRequest, league_slug: str, night_id: int) -> Night:
    nights = Night.objects.filter(season__league=readable_league(request, league_slug))
    return get_object_or_404(nights.select_related("season__league"), pk=night_id)


def organized_league(request: HttpRequest, slug: str) -> League:
    """For views under `login_required`, which sends a visitor to sign in first."""
    league = readable_league(request, slug)
    if not Viewer.of(request).can_organize(league):
        raise PermissionDenied
    return league


def organized_season(request: HttpRequest, league_slug: str, season_slug: str) -> Season:
    return get_object_or_404(organized_league(request, league_slug).seasons, slug=season_slug)


def actor(request: HttpRequest) -> User | None:
    """Whom the audit log names: nobody for the holder of a link."""
    return Viewer.of(request).user
