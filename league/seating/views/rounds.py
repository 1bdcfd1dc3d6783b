"""Drafting a round, starting it, and giving it more tables, deals or time."""

from django.http import HttpRequest

from league.core.web.guards import actor
from league.core.web.night_actions import night_action, round_of, table_of
from league.models import Night
from league.seating.services import reseating, rounds, seats


@night_action
def seat(request: HttpRequest, night: Night, number: int) -> None:
    method = request.POST.get("method")
    rounds.seat_round(night, actor=actor(request), number=number, method=method)


@night_action
def start(request: HttpRequest, night: Night, number: int) -> None:
    rounds.start_round(night, actor=actor(request), number=number)


@night_action
def discard(request: HttpRequest, night: Night, number: int) -> None:
    reseating.discard_draft(night, actor=actor(request), number=number)


@night_action
def add_table(request: HttpRequest, night: Night, number: int) -> None:
    rounds.add_table(round_of(night, number), actor=actor(request))


@night_action
def extend(request: HttpRequest, night: Night, table_id: int) -> None:
    seats.extend_table(table_of(night, table_id), actor=actor(request))


@night_action
def more_time(request: HttpRequest, night: Night, number: int) -> None:
    rounds.give_more_time(round_of(night, number), actor=actor(request))
