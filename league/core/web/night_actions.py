"""What the views of a night share: finding it for its organizer, and answering a button."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.core.refusals import Refusal
from league.core.web.guards import organized_league
from league.core.web.refusals import refusal_as_message
from league.models import Night, Player, Round, Table

View = Callable[..., HttpResponse]


def night_view(view: View) -> View:
    """Calls `view(request, night, …)` for the night's organizers alone."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, league_slug: str, night_id: int, **ids: int) -> HttpResponse:
        league = organized_league(request, league_slug)
        nights = Night.objects.select_related("season__league").filter(season__league=league)
        return view(request, get_object_or_404(nights, pk=night_id), **ids)

    return guarded


def night_action(act: Callable[..., HttpResponse | None]) -> View:
    """A button's view: does the thing, or says why not, and returns to the control page.

    `act` may return a question to show instead.
    """

    @wraps(act)
    def answer(request: HttpRequest, night: Night, **ids: int) -> HttpResponse:
        with refusal_as_message(request):
            if question := act(request, night, **ids):
                return question
        return to_control_page(night)

    return night_view(require_POST(answer))


def to_control_page(night: Night) -> HttpResponse:
    return redirect(control_path(night))


def control_path(night: Night) -> str:
    return reverse("night-run", args=[night.season.league.slug, night.pk])


def player_of(night: Night, player_id: int) -> Player:
    return get_object_or_404(night.season.league.players.all(), pk=player_id)


# A page that is out of date may name a round or table of an earlier draw: that is no 404.


def round_of(night: Night, number: int) -> Round:
    round_ = night.rounds.filter(number=number).first()
    if round_ is None:
        raise Refusal("round_gone", _("That round is gone: its draft was discarded."))
    return round_


def table_of(night: Night, table_id: int) -> Table:
    table = Table.objects.filter(round__night=night, pk=table_id).first()
    if table is None:
        raise Refusal("table_gone", _("That table is gone: the round was seated again."))
    return table


def night_context(night: Night) -> dict[str, Any]:
    return {"league": night.season.league, "season": night.season, "night": night}


def number_seen(request: HttpRequest) -> int | None:
    """What a button that adds something showed, so that a second tap on it adds nothing."""
    seen = request.POST.get("seen", "")
    return int(seen) if seen.isascii() and seen.isdecimal() and len(seen) < 10 else None
