"""Starting a practice game, changing it, and the link that brings friends to it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.access import Visitor, remember_practice_link
from games.forms import PracticeForm, cleaned
from games.models import Room
from games.services import practice
from games.views.base import table_action
from league.core.web.refusals import refusal_as_form_error

LAST_OPTIONS = "practice_options"


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    """A post that names no options deals what this browser chose last time."""
    usual = {name: field.initial for name, field in PracticeForm.base_fields.items()}
    usual |= request.session.get(LAST_OPTIONS, {})
    is_posted = request.method == "POST"
    form = PracticeForm(usual | request.POST.dict() if is_posted else None, initial=usual)
    if form.is_valid():
        with refusal_as_form_error(form), Visitor.sitting_down(request) as visitor:
            room = practice.start_practice(visitor, **form.cleaned_data)
            request.session[LAST_OPTIONS] = form.cleaned_data
            remember_practice_link(request.session, room)
            return redirect("room", room.pk)
    context = {"form": form, "may_start": Visitor.of(request).can_start_practice}
    return render(request, "games/practice.html", context)


@table_action
def change(request: HttpRequest, room: Room) -> None:
    if not Visitor.of(request).can_manage(room):
        raise PermissionDenied
    options = cleaned(PracticeForm(request.POST))
    practice.change_practice(room, **options)
    request.session[LAST_OPTIONS] = options


@require_safe
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    room = get_object_or_404(Room, table=None, token=token)
    remember_practice_link(request.session, room)
    return redirect("room", room.pk)
