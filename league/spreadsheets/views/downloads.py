"""Results, standings and blank sheets, as CSV and XLSX files."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from league.core.web.guards import organized_league, readable_season
from league.models import Season
from league.spreadsheets.exporting.blanks import LAYOUT_NAMES, blank_listing
from league.spreadsheets.exporting.writing import FORMATS, Listing


@require_safe
def season_file(
    request: HttpRequest,
    league_slug: str,
    season_slug: str,
    kind: str,
    listing_of: Callable[[Season], Listing],
) -> HttpResponse:
    season = readable_season(request, league_slug, season_slug)
    listing = listing_of(season)
    return _download(listing, f"{league_slug}-{season_slug}-{listing.title.lower()}", kind)


@login_required
@require_safe
def blank_file(request: HttpRequest, league_slug: str, layout: str, kind: str) -> HttpResponse:
    league = organized_league(request, league_slug)
    if layout not in LAYOUT_NAMES:
        raise Http404
    names = [player.name for player in league.players.people().filter(is_retired=False)]
    return _download(blank_listing(layout, names, league.today()), f"{league_slug}-{layout}", kind)


def _download(listing: Listing, name: str, kind: str) -> HttpResponse:
    if kind not in FORMATS:
        raise Http404
    response = HttpResponse(FORMATS[kind].write(listing), FORMATS[kind].content_type)
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.{kind}"))
    return response
