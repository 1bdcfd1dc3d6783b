"""Which night is on, which are ahead, and how much was played on each."""

from collections.abc import Sequence
from datetime import date

from django.db.models import Count, F, QuerySet

from league.models import Deal, League, Night


def featured_night(nights: QuerySet[Night], today: date) -> Night | None:
    """The night under way, else the next one scheduled."""
    nights = nights.filter(season__closed_at=None).select_related("season")
    running = nights.filter(status=Night.Status.OPEN).order_by("-date", "-id")
    if night := running.first():
        return night
    coming = nights.filter(status=Night.Status.SCHEDULED, date__gte=today)
    return coming.order_by("date", F("time").asc(nulls_last=True), "id").first()


def deal_counts(nights: Sequence[Night]) -> dict[int, int]:
    """By night id, leaving out void deals and nights without a deal."""
    deals = Deal.objects.not_void().filter(table__round__night__in=nights)
    return dict(deals.order_by().values_list("table__round__night").annotate(Count("pk")))


def nights_ahead(league: League) -> QuerySet[Night]:
    """From today on, those called off included, the earliest first."""
    nights = Night.objects.filter(season__league=league, season__closed_at=None)
    ahead = nights.filter(date__gte=league.today()).exclude(status=Night.Status.CLOSED)
    in_order = ahead.order_by("date", F("time").asc(nulls_last=True), "id")
    return in_order.select_related("season__league")
