"""What those who had to sit out have earned by it."""

from collections.abc import Collection
from datetime import datetime
from fractions import Fraction
from itertools import groupby, zip_longest
from operator import itemgetter

from django.db.models import QuerySet

from league.models import Deal, Round, Season, Seat, SitOut


def earnings(
    round_: Round, season: Season, without_deals: Collection[int] = ()
) -> dict[SitOut, Fraction]:
    """By this season's settings, which may be unsaved. Those cancelled are left out."""
    sit_outs = list(round_.sit_outs.exclude(adjustment__is_cancelled=True))
    if not sit_outs:
        return {}
    # Tables are full whenever somebody has to sit out.
    mean = season.scheme.mean(season.rules.max_players)
    pay = mean if season.rank_by == Season.RankBy.TOTAL else 0
    times = _deal_times(round_, without_deals)
    return {sit_out: Fraction(pay * _deals_missed(sit_out, times)) for sit_out in sit_outs}


def with_sit_outs(rounds: QuerySet[Round]) -> QuerySet[Round]:
    return rounds.exclude(sit_outs=None).select_related("night")


def _deal_times(round_: Round, without_deals: Collection[int]) -> list[datetime]:
    """When the first table finished its first deal, its second, and so on."""
    deals = Deal.objects.not_void().filter(table__round=round_).order_by("table_id", "recorded_at")
    deals = deals.exclude(pk__in=without_deals)
    by_table = groupby(deals.values_list("table", "recorded_at"), itemgetter(0))
    tables = [[at for _table, at in played] for _, played in by_table]
    return [min(filter(None, times)) for times in zip_longest(*tables)]


def _deals_missed(sit_out: SitOut, times: list[datetime]) -> int:
    if sit_out.fixed_deals is not None:
        return sit_out.fixed_deals
    stays = Seat.objects.filter(table__round=sit_out.round_id, player=sit_out.player_id)
    # A table opened in mid-round has had the deals before it taken off its limit.
    skipped = {stay: -min(stay.table.extra_deals, 0) for stay in stays.select_related("table")}
    return sum(
        sit_out.was_there(at)
        and not any(n > before and stay.covers(n - before) for stay, before in skipped.items())
        for n, at in enumerate(times, 1)
    )
