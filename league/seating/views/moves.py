"""Moving one person by hand: to a table, into someone's chair, or out of the round."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from league.core.web.guards import actor
from league.core.web.night_actions import (
    night_action,
    night_context,
    night_view,
    player_of,
    round_of,
    table_of,
    to_control_page,
)
from league.core.web.refusals import refusal_as_message
from league.models import Night
from league.seating.selectors.progress import round_progress
from league.seating.services import reseating, seats


@night_view
@require_safe
def move_page(request: HttpRequest, night: Night, number: int, player_id: int) -> HttpResponse:
    player = player_of(night, player_id)
    with refusal_as_message(request):
        progress = round_progress(round_of(night, number))
        own = next((table for table in progress.tables if player in table.players), None)
        context = night_context(night) | {"player": player, "progress": progress, "own": own}
        return render(request, "league/seating/move.html", context)
    return to_control_page(night)


@night_action
def join(request: HttpRequest, night: Night, table_id: int, player_id: int) -> None:
    seats.join_table(table_of(night, table_id), player_of(night, player_id), actor=actor(request))


@night_action
def sit_out(request: HttpRequest, night: Night, table_id: int, player_id: int) -> None:
    seats.leave_table(table_of(night, table_id), player_of(night, player_id), actor=actor(request))


@night_action
def swap(request: HttpRequest, night: Night, table_id: int, player_id: int, sitter_id: int) -> None:
    sitter, mover = player_of(night, sitter_id), player_of(night, player_id)
    reseating.swap_in(table_of(night, table_id), sitter, mover, actor=actor(request))
