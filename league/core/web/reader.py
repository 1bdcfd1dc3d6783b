"""What a page knows about its reader."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from league.core.access import Viewer
from league.core.refusals import Refusal
from league.models import League, Player

ROWS_PER_PAGE = 50


def reader_context(request: HttpRequest, league: League) -> dict[str, Any]:
    viewer = Viewer.of(request)
    return {
        "league": league,
        "organizes": viewer.can_organize(league),
        "me": viewer.player_in(league),
    }


def require_still(request: HttpRequest, player: Player) -> None:
    """A form says whom its page was for, since another tab may have opened a link since."""
    if request.POST.get("player", str(player.pk)) != str(player.pk):
        message = _("Nothing was saved: that page was for someone else, and you are now %s.")
        raise Refusal("other_player", message % player)
