"""What a league's page offers the reader who is one of its players."""

from typing import Any

from django import template

from league.models import Player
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
