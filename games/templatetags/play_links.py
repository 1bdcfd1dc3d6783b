"""The ways into online play, for the league's pages."""

from typing import Any

from django import template

from games.access import Visitor
from games.models import Room
from games.selectors.rooms import room_of
from league.models import League, Player

register = template.Library()


@register.inclusion_tag("games/practice_button.html", takes_context=True)
def practice_button(context: template.Context) -> dict[str, Any]:
    visitor = Visitor.of(context["request"])
    playing = Room.objects.filter(table=None, status__in=(Room.Status.LOBBY, Room.Status.PLAYING))
    own = playing.filter(seats__browser=visitor.browser, seats__has_left=False)
    return {
        "may_start": visitor.can_start_practice,
        "unfinished": own.last() if visitor.browser else None,
    }


@register.inclusion_tag("games/friends_button.html", takes_context=True)
def friends_button(context: template.Context, league: League | None = None) -> dict[str, Any]:
    return {"may_start": Visitor.of(context["request"]).can_start_practice, "league": league}


@register.inclusion_tag("games/seat_call.html")
def seat_call(player: Player | None) -> dict[str, Any]:
    return {"room": room_of(player) if player else None}
