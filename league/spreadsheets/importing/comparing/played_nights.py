"""What a league already has on a file's dates."""

from collections.abc import Set
from datetime import date

from django.db.models import Exists, OuterRef

from league.models import Adjustment, Deal, League, Night


def played_nights(league: League, dates: Set[date]) -> list[tuple[date, str]]:
    """The date and the season's name of each night with deals or imported points, in order."""
    if not (league.pk and dates):
        return []
    deals = Deal.objects.not_void().filter(table__round__night=OuterRef("pk"))
    totals = Adjustment.objects.filter(night=OuterRef("pk")).exclude(batch=None)
    nights = Night.objects.filter(
        Exists(deals) | Exists(totals), season__league=league, date__range=(min(dates), max(dates))
    )
    found = nights.order_by("date", "pk").values_list("date", "season__name")
    return [(day, season) for day, season in found if day in dates]
