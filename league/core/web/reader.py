"""What a page knows about its reader."""

from typing import Any

from django.http import HttpRequest

from league.core.access import Viewer
from league.models import League

ROWS_PER_PAGE = 50


def reader_context(request: HttpRequest, league: League) -> dict[str, Any]:
    viewer = Viewer.of(request)
    return {
        "league": league,
        "organizes": viewer.can_organize(league),
        "me": viewer.player_in(league),
    }
