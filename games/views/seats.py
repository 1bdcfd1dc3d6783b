"""Sitting down, coming back, leaving, and starting the table."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from games.access import Visitor
from games.forms import GuestForm, cleaned
from games.models import Room
from games.services import running, seats
from games.services.casual import practice
from games.views.base import table_action
from games.views.names import known_name, remember_name
from league.core.web.guards import actor


@table_action
def sit(request: HttpRequest, room: Room) -> None:
    """A post, so that a chat app's preview of a private link takes no seat."""
    with Visitor.sitting_down(request) as visitor:
        if room.is_practice:
            name = cleaned(GuestForm(request.POST))["name"] or known_name(request)
            practice.join_practice(room, visitor, name=name)
            remember_name(request, name)
        else:
            seats.take_seat(room, visitor, take_over="take_over" in request.POST)


@table_action
def come_back(request: HttpRequest, room: Room) -> None:
    seats.come_back(room, Visitor.of(request))


@table_action
def leave(request: HttpRequest, room: Room) -> None:
    seats.leave_seat(room, Visitor.of(request))


@table_action
def start(request: HttpRequest, room: Room) -> None:
    if not Visitor.of(request).can_manage(room):
        raise PermissionDenied
    running.start(room, actor=actor(request))
