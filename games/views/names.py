"""What a browser's person is called at a table with no league, so that they say it only once."""

from django.http import HttpRequest

from league.core.access import Viewer
from league.models import League

OWN_NAME = "own_name"


def known_name(request: HttpRequest, league: League | None = None) -> str:
    """Their name in `league`, else the one that they last typed, else that in any league."""
    viewer = Viewer.of(request)
    if league and (player := viewer.player_in(league)):
        return player.name
    if typed := request.session.get(OWN_NAME):
        return str(typed)
    latest = viewer.players().last()
    return latest.name if latest else ""


def remember_name(request: HttpRequest, name: str, league: League | None = None) -> None:
    """A player's name is not copied, so that it follows the league's."""
    if name != known_name(request, league):
        request.session[OWN_NAME] = name
