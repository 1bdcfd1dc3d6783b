"""The guided deal's offer, the coach at a table, and the way to a review."""

from typing import Any

from django import template
from django.db.models import Q

from games.access import Visitor
from games.models import Game, Room, RoomSeat
from games.selectors.reviews import reviewed_seat
from games.views.coach import coach_line, lesson_kind
from games.views.learn import GUIDE_ANSWERED

register = template.Library()
register.filter(coach_line)
register.filter(lesson_kind)


@register.inclusion_tag("games/guide_offer.html", takes_context=True)
def guide_offer(context: template.Context) -> dict[str, Any]:
    """Until it is taken or declined, to somebody who has never sat at an online table."""
    request = context["request"]
    visitor = Visitor.of(request)
    if request.session.get(GUIDE_ANSWERED) or not visitor.can_start_practice:
        return {}
    # A browser gets its key by sitting down. An account may have sat down in another.
    own = Q(player__user=visitor.viewer.user) & ~Q(browser="")
    has_played = visitor.browser or (visitor.viewer.user and RoomSeat.objects.filter(own).exists())
    return {"is_offered": not has_played, "here": request.path}


@register.simple_tag(takes_context=True)
def may_review(context: template.Context, room: Room, game: Game) -> bool:
    return reviewed_seat(room, game, Visitor.of(context["request"])) is not None
