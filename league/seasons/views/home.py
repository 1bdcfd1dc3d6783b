"""The front page: keep score now, the visitor's own leagues, and the public ones."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from league.accounts.services.accounts import needs_first_account
from league.core.access import Viewer
from league.seasons.selectors.home import by_name, my_leagues, my_players, other_public_leagues

LEAGUES_PER_PAGE = 24


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    viewer = Viewer.of(request)
    public = Paginator(by_name(other_public_leagues(viewer)), LEAGUES_PER_PAGE)
    context = {
        "mine": by_name(my_leagues(viewer)),
        "my_players": my_players(viewer),
        "page": public.get_page(request.GET.get("page")),
        "needs_setup": needs_first_account(),
    }
    return render(request, "league/seasons/home.html", context)
