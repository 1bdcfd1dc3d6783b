"""Runs of a season's deals. Deals with one number in one round count as played at one moment."""

from functools import reduce
from operator import attrgetter

from django.db.models import Min, Q, QuerySet

from league.models import Deal

MOMENT = ["table__round__night__date", "table__round__night_id", "table__round__number", "number"]


def deals_from(first: Deal) -> QuerySet[Deal]:
    """The season's deals from the moment of `first` on, in order of play."""
    deals = Deal.objects.not_void().filter(table__round__night__season=first.table.night.season_id)
    in_order = deals.filter(_reaching(first, "gt")).order_by(*MOMENT, "table__number")
    return in_order.select_related("table__round__night")


def deals_between(first: Deal, last: Deal) -> QuerySet[Deal]:
    return deals_from(first).filter(_reaching(last, "lt"))


def one_deal_per_moment(first: Deal, most: int) -> list[Deal]:
    moments = deals_from(first).order_by(*MOMENT).values(*MOMENT).annotate(one=Min("pk"))[:most]
    return list(deals_from(first).filter(pk__in=[moment["one"] for moment in moments]))


def _reaching(deal: Deal, beyond: str) -> Q:
    """At the deal's moment or beyond it, comparing as tuples do."""
    parts = [(path, attrgetter(path.replace("__", "."))(deal)) for path in reversed(MOMENT)]
    return reduce(lambda rest, p: Q((f"{p[0]}__{beyond}", p[1])) | Q(p) & rest, parts, Q())
