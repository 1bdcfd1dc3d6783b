"""Where a player disputes a deal, and learns what came of it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from league.core.access import Viewer
from league.core.web.guards import actor, readable_league
from league.core.web.refusals import posted, refusal_as_form_error, refusal_as_message
from league.disputes.forms import DisputeForm
from league.disputes.services import dispute_deal, withdraw_dispute
from league.live.feeds import live
from league.models import Deal
from league.seating.selectors.seat_finder import current_table


@live()
def dispute_page(request: HttpRequest, league_slug: str, deal_id: int) -> HttpResponse:
    league = readable_league(request, league_slug)
    deal = get_object_or_404(Deal, table__round__night__season__league=league, pk=deal_id)
    player = Viewer.of(request).player_in(league)
    if player is None:
        raise PermissionDenied
    latest = deal.disputes.filter(player=player).last()
    if latest and "withdraw" in request.POST:
        with refusal_as_message(request):
            withdraw_dispute(latest, actor=actor(request))
        return redirect(request.path)
    form = DisputeForm(posted(request))
    if form.is_valid():
        with refusal_as_form_error(form):
            dispute_deal(deal, player, form.cleaned_data["note"], actor=actor(request))
            return redirect(request.path)
    context = {
        "league": league,
        "night": deal.table.night,
        "deal": deal,
        "form": form,
        "dispute": latest,
        "has_seat": current_table(player) is not None,
    }
    return render(request, "league/disputes/raise.html", context)
