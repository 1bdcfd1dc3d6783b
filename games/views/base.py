"""Finding the room in an address, and answering a table page's requests."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.access import Visitor
from games.models import Room
from games.selectors.rooms import rooms
from games.selectors.table_view import table_view
from games.views.context import table_context
from league.core.refusals import Refusal


def watched_room(request: HttpRequest, room_id: int) -> Room:
    """To an outsider a room looks like one that does not exist, as it does in a draft round."""
    room = get_object_or_404(rooms(), pk=room_id)
    if not Visitor.of(request).can_watch(room):
        raise Http404
    return room


def render_parts(request: HttpRequest, room: Room) -> HttpResponse:
    page = table_view(room, Visitor.of(request))
    return render(request, "games/table/parts.html", table_context(page))


def refused(refusal: Refusal) -> HttpResponse:
    return JsonResponse({"code": refusal.code, "message": refusal.message}, status=409)


def table_action(act: Callable[[HttpRequest, Room], None]) -> Callable[..., HttpResponse]:
    """A post from the table page. It gets the table as it now is, or the refusal."""

    @never_cache
    @require_POST
    @wraps(act)
    def view(request: HttpRequest, room_id: int) -> HttpResponse:
        try:
            act(request, watched_room(request, room_id))
        except Refusal as refusal:
            return refused(refusal)
        return render_parts(request, get_object_or_404(rooms(), pk=room_id))

    return view
