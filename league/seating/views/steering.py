"""Steering the seating: pins and keep-apart pairs, tables typed by hand, and rebalancing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from league.core.web.guards import actor
from league.core.web.night_actions import (
    night_action,
    night_context,
    night_view,
    player_of,
    to_control_page,
)
from league.core.web.refusals import posted, refusal_as_form_error, refusal_as_message
from league.models import Night, Player
from league.seating.forms import ByHandForm, KeepApartForm, PinForm
from league.seating.selectors.tables import (
    draft_round,
    present_players,
    taken_seats,
    unseated_players,
)
from league.seating.services import rebalancing, rounds
from league.seating.services.wishes import keep_apart, pin_player


@night_view
def wishes(request: HttpRequest, night: Night) -> HttpResponse:
    league, is_pin = night.season.league, "player" in request.POST
    pin = PinForm(league, posted(request) if is_pin else None)
    pair = KeepApartForm(league, None if is_pin else posted(request))
    if pin.is_valid():
        with refusal_as_form_error(pin):
            player, number = pin.cleaned_data["player"], pin.cleaned_data["table"]
            pin_player(night, player, number, actor=actor(request))
            return _to_wishes(night)
    if pair.is_valid():
        with refusal_as_form_error(pair):
            keep_apart(night, **pair.cleaned_data, actor=actor(request))
            return _to_wishes(night)
    context = night_context(night) | {
        "pin_form": pin,
        "pair_form": pair,
        "pins": night.pins.select_related("player"),
        "pairs": night.season.kept_apart.select_related("first", "second"),
        "draft": None if night.is_over else draft_round(night),
    }
    return render(request, "league/seating/wishes.html", context)


@night_view
@require_POST
def unpin(request: HttpRequest, night: Night, player_id: int) -> HttpResponse:
    with refusal_as_message(request):
        pin_player(night, player_of(night, player_id), None, actor=actor(request))
    return _to_wishes(night)


@night_view
@require_POST
def let_meet(request: HttpRequest, night: Night, player_id: int, other_id: int) -> HttpResponse:
    first, second = player_of(night, player_id), player_of(night, other_id)
    with refusal_as_message(request):
        keep_apart(night, first, second, actor=actor(request), apart=False)
    return _to_wishes(night)


@night_view
def by_hand(request: HttpRequest, night: Night, number: int) -> HttpResponse:
    draft = draft_round(night)
    seated_at: dict[Player, int | None] = dict.fromkeys(
        unseated_players(draft) if draft else present_players(night)
    )
    if draft:
        seats = taken_seats(draft).select_related("player", "table")
        seated_at |= {seat.player: seat.table.number for seat in seats}
    by_name = dict(sorted(seated_at.items(), key=lambda item: item[0].sort_key))
    form = ByHandForm(by_name, posted(request))
    if form.is_valid():
        with refusal_as_form_error(form):
            rounds.seat_round(night, actor=actor(request), number=number, tables=form.tables())
            return to_control_page(night)
    context = night_context(night) | {"form": form, "number": number}
    return render(request, "league/seating/by_hand.html", context)


@night_action
def rebalance(request: HttpRequest, night: Night) -> None:
    rebalancing.apply_rebalance(night, request.POST.get("fix", ""), actor=actor(request))


def _to_wishes(night: Night) -> HttpResponse:
    return redirect("night-wishes", night.season.league.slug, night.pk)
