"""What a league's page offers the reader who is one of its players."""

from typing import Any

from django import template

from league.core.access import Viewer
from league.models import League, Player
from league.seating.selectors.seat_finder import current_table

register = template.Library()


@register.inclusion_tag("league/players/own_player.html", takes_context=True)
def own_player(context: template.Context, me: Player | None) -> dict[str, Any]:
    if me is None:
        return {}
    user = context["request"].user
    is_free = user.is_authenticated and not user.players.filter(league=me.league_id).exists()
    return {
        "league": context["league"],
        "me": me,
        "table": current_table(me),
        "may_claim": is_free and me.user_id is None,
    }


@register.inclusion_tag("league/players/who_am_i.html", takes_context=True)
def who_am_i(context: template.Context) -> dict[str, Any]:
    request, league = context["request"], context.get("league")
    if not isinstance(league, League):
        return {}
    viewer = Viewer.of(request)
    me = context["me"] if context.get("me") else viewer.player_in(league)
    return {
        "league": league,
        "me": me,
        "is_claimed": me and viewer.user and me.user_id == viewer.user.pk,
        # An online table has no header, and its menu leads here.
        "is_open": "not-me" in request.GET,
    }
