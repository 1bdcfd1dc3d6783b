"""The table page, its changing parts, a move and a hint."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from engine.bots import make_bot
from games.access import Visitor
from games.forms import MoveForm, PracticeForm, cleaned
from games.models import Room
from games.selectors.table_view import table_view
from games.services import play
from games.views.base import refused, render_parts, table_action, watched_room
from games.views.context import table_context
from league.core.refusals import Refusal
from league.models import Player

HINT_LEVEL = Player.BotLevel.CLUB


@never_cache
@require_safe
def table_page(request: HttpRequest, room_id: int) -> HttpResponse:
    room = watched_room(request, room_id)
    options = {name: getattr(room, name) for name in PracticeForm.base_fields}
    context = table_context(room, Visitor.of(request)) | {"form": PracticeForm(initial=options)}
    return render(request, "games/table.html", context)


@never_cache
@require_safe
def parts(request: HttpRequest, room_id: int) -> HttpResponse:
    """`seen` is the version that the page shows already, which makes polling cheap."""
    room = watched_room(request, room_id)
    if request.GET.get("seen") == str(room.version):
        return HttpResponse(status=204)
    return render_parts(request, room)


@table_action
def move(request: HttpRequest, room: Room) -> None:
    play.make_move(room, Visitor.of(request), **cleaned(MoveForm(request.POST)))


@never_cache
@require_safe
def hint(request: HttpRequest, room_id: int) -> HttpResponse:
    """What a bot would do with this seat's view. Asking again gives the same answer."""
    page = table_view(watched_room(request, room_id), Visitor.of(request))
    if page.view is None or not page.view.my_turn:
        return refused(Refusal("not_your_turn", _("Hints come on your turn.")))
    choice = make_bot(HINT_LEVEL, seed=page.sequence).choose(page.view)
    return JsonResponse({"game": page.game_id, "sequence": page.sequence, "cards": choice.cards})
