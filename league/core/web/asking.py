"""Asking once before a button takes the cards out of people's hands.

The server asks, and not the page, which may have been drawn before the deal began.
"""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from league.core import hooks
from league.core.hooks import DealInPlay
from league.models import Player, Table

CONFIRMED = "confirmed"


def ask_before_voiding(
    request: HttpRequest, tables: QuerySet[Table], action: str, back: str, also: str = ""
) -> HttpResponse | None:
    """The question, if people are in mid-deal at any of these tables and it is not yet answered."""
    loss = _("The cards are thrown in, and an unfinished deal scores nothing. Finished deals stay.")
    return _ask(request, hooks.online.deals_in_play(tables), action, f"{loss} {also}".strip(), back)


def ask_before_shutting_out(
    request: HttpRequest, player: Player, action: str, back: str
) -> HttpResponse | None:
    """As `ask_before_voiding`, for what replaces the link of somebody who is in mid-deal."""
    tables = Table.objects.filter(round__night__season__league=player.league_id)
    deals = [deal for deal in hooks.online.deals_in_play(tables) if player in deal.people]
    loss = _(
        "%s’s link stops working. Whoever plays by it loses sight of the hand until they open "
        "the new one, and their clock keeps running."
    )
    return _ask(request, deals, action, loss % player, back)


def _ask(
    request: HttpRequest, deals: Sequence[DealInPlay], action: str, loss: str, back: str
) -> HttpResponse | None:
    if not deals or CONFIRMED in request.POST:
        return None
    posted = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]
    context = {"deals": deals, "action": action, "loss": loss, "back": back, "posted": posted}
    return render(request, "league/core/mid_deal.html", context)
