"""The organizer's buttons for an online table, on the night's control page."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.models import Room
from games.selectors.rooms import rooms, running_game
from games.services import running, tables
from league.core.refusals import Refusal
from league.core.web.asking import ask_before_voiding
from league.core.web.guards import actor
from league.core.web.night_actions import control_path, night_action, table_of
from league.models import Night, Table


def _room(night: Night, table_id: int) -> Room:
    room = rooms().filter(table=table_of(night, table_id)).first()
    if room is None:
        raise Refusal("not_online", _("This table plays with real cards."))
    return room


def _number(request: HttpRequest, name: str) -> int | None:
    try:
        return forms.IntegerField(required=False).clean(request.POST.get(name))
    except forms.ValidationError as error:
        raise Refusal("invalid", error.messages[0]) from error


@night_action
def go_online(request: HttpRequest, night: Night, table_id: int) -> None:
    tables.set_online(table_of(night, table_id), True, actor=actor(request))


@night_action
def go_real(request: HttpRequest, night: Night, table_id: int) -> None:
    tables.set_online(table_of(night, table_id), False, actor=actor(request))


@night_action
def add_bots(request: HttpRequest, night: Night, table_id: int) -> None:
    level, size = request.POST.get("level", ""), _number(request, "size")
    tables.add_bots(table_of(night, table_id), level, size, actor=actor(request))


@night_action
def start(request: HttpRequest, night: Night, table_id: int) -> None:
    running.start(_room(night, table_id), actor=actor(request))


@night_action
def stop(request: HttpRequest, night: Night, table_id: int) -> None:
    running.stop(_room(night, table_id), actor=actor(request))


@night_action
def void(request: HttpRequest, night: Night, table_id: int) -> HttpResponse | None:
    room, game_id = _room(night, table_id), _number(request, "game") or 0
    game, table = running_game(room), Table.objects.filter(pk=table_id)
    # A button that names a deal which is over is refused, with no question about the next one.
    if game and game.pk == game_id:
        question = ask_before_voiding(request, table, _("Void this deal"), control_path(night))
        if question:
            return question
    running.void_game(room, game_id, actor=actor(request))
    return None


@night_action
def abandon(request: HttpRequest, night: Night, table_id: int) -> HttpResponse | None:
    room, table = _room(night, table_id), Table.objects.filter(pk=table_id)
    action, also = _("Abandon the table"), _("Everybody there loses their seat.")
    if question := ask_before_voiding(request, table, action, control_path(night), also):
        return question
    running.abandon(room, actor=actor(request))
    return None


@night_action
def set_clock(request: HttpRequest, night: Night, table_id: int) -> None:
    running.set_clock(_room(night, table_id), _number(request, "seconds"), actor=actor(request))


@night_action
def pause_clock(request: HttpRequest, night: Night, table_id: int) -> None:
    is_paused = request.POST.get("paused") == "yes"
    running.pause_clock(_room(night, table_id), is_paused, actor=actor(request))


@night_action
def bot_round(request: HttpRequest, night: Night) -> None:
    running.start_bot_round(night, request.POST.get("level", ""), actor=actor(request))


@night_action
def with_bots(request: HttpRequest, night: Night, number: int) -> None:
    running.start_round_with_bots(night, number, actor=actor(request))
