"""One deal, with every correction that was made to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from league.core.web.guards import readable_league
from league.core.web.reader import reader_context
from league.corrections.deal_history import deal_history
from league.disputes.selectors import dispute_badges
from league.models import Deal


@require_safe
def deal_page(request: HttpRequest, league_slug: str, deal_id: int) -> HttpResponse:
    league = readable_league(request, league_slug)
    deals = Deal.objects.filter(table__round__night__season__league=league)
    deal = get_object_or_404(deals.select_related("table__round__night__season"), pk=deal_id)
    context = {
        "deal": deal,
        "night": deal.table.night,
        "season": deal.table.night.season,
        "results": deal.results.select_related("player"),
        "badges": dispute_badges(deal.table.night),
        "history": deal_history(deal),
    }
    return render(request, "league/deals/deal_page.html", reader_context(request, league) | context)
