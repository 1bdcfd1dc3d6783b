"""Drafting a round, starting it, taking it back, and giving it more tables, deals or time."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from league.core.web.asking import ask_before_voiding
from league.core.web.guards import actor
from league.core.web.night_actions import (
    control_path,
    night_action,
    number_seen,
    round_of,
    table_of,
)
from league.models import Night, Table
from league.seating.services import reseating, rounds, seats
from league.seating.services.timer import give_more_time, start_timer


@night_action
def seat(request: HttpRequest, night: Night, number: int) -> None:
    method = request.POST.get("method")
    rounds.seat_round(night, actor=actor(request), number=number, method=method)


@night_action
def start(request: HttpRequest, night: Night, number: int) -> HttpResponse | None:
    ending = Table.objects.filter(round__night=night, round__number__lt=number)
    action = _("Start round %d") % number
    if question := ask_before_voiding(request, ending, action, control_path(night)):
        return question
    hold_timer = "hold_timer" in request.POST
    rounds.start_round(night, actor=actor(request), number=number, hold_timer=hold_timer)
    return None


@night_action
def start_the_timer(request: HttpRequest, night: Night, number: int) -> None:
    start_timer(round_of(night, number), actor=actor(request))


@night_action
def take_back(request: HttpRequest, night: Night, number: int) -> HttpResponse | None:
    tables = Table.objects.filter(round__night=night, round__number=number)
    action = _("Take round %d back") % number
    if question := ask_before_voiding(request, tables, action, control_path(night)):
        return question
    reseating.take_back_round(night, number, actor=actor(request))
    messages.success(request, _("Round %d is a draft again.") % number)
    return None


@night_action
def discard(request: HttpRequest, night: Night, number: int) -> None:
    reseating.discard_draft(night, actor=actor(request), number=number)


@night_action
def add_table(request: HttpRequest, night: Night, number: int) -> None:
    rounds.add_table(
        round_of(night, number), actor=actor(request), tables_seen=number_seen(request)
    )


@night_action
def extend(request: HttpRequest, night: Night, table_id: int) -> None:
    seats.extend_table(
        table_of(night, table_id), actor=actor(request), limit_seen=number_seen(request)
    )


@night_action
def more_time(request: HttpRequest, night: Night, number: int) -> None:
    give_more_time(round_of(night, number), actor=actor(request), extra_seen=number_seen(request))
