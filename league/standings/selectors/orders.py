"""Reads deals' finishing orders, and remembers them for as long as the database vouches for them.

What was read stands while the season's `deals_stamp` does, and either its night's `version` or its
deal's `revision`. Each is read before what it vouches for, so a write in between only costs a read.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from django.db import connection
from django.db.models import QuerySet

from league.calc.tally import Order
from league.models import Deal, DealResult, Night

ROWS_AT_A_TIME = 10_000
SEASONS_REMEMBERED = 4
MOST_DEALS_BY_ID = 500

# By round, in the order recorded.
Orders = dict[int, list[Order]]


@dataclass(frozen=True)
class _NightRead:
    version: int
    orders: Orders
    # By id and revision. Most nights never change, so this waits for a second reading.
    deals: dict[tuple[int, int], Order] = field(default_factory=dict)


def read_orders(results: QuerySet[DealResult], without_deals: Container[int] = ()) -> Orders:
    orders: Orders = defaultdict(list)
    for round_id, deal_id, order in _deals(results):
        if deal_id not in without_deals:
            orders[round_id].append(order)
    return orders


def orders_at(nights: QuerySet[Night]) -> Orders:
    """Those of some of one season's nights. The lists are shared, and must not be altered."""
    # A transaction may have changed deals and not yet said so, and may be rolled back.
    if connection.in_atomic_block:
        return read_orders(_results_at(nights))
    rows = list(nights.values_list("pk", "version", "season", "season__deals_stamp"))
    if not rows:
        return {}
    known = _nights_read(*rows[0][2:])
    versions = {pk: version for pk, version, *_ in rows}
    read = {pk: known[pk] for pk in versions if pk in known}
    for pk, earlier in read.items():
        if earlier.version != versions[pk]:
            read[pk] = _read_again(pk, versions[pk], earlier)
    if unread := {pk: version for pk, version in versions.items() if pk not in read}:
        read |= _read_first(unread)
    known.update(read)
    return {pk: orders for night in read.values() for pk, orders in night.orders.items()}


def _nights_read(season_id: int, stamp: UUID) -> dict[int, _NightRead]:
    by_stamp = _season_slot(season_id)
    if stamp not in by_stamp:
        by_stamp.clear()
    return by_stamp.setdefault(stamp, {})


@lru_cache(SEASONS_REMEMBERED)
def _season_slot(season_id: int) -> dict[UUID, dict[int, _NightRead]]:
    return {}


def _read_first(versions: dict[int, int]) -> dict[int, _NightRead]:
    nights = Night.objects.filter(pk__in=versions)
    orders = read_orders(_results_at(nights))
    read = {pk: _NightRead(version, {}) for pk, version in versions.items()}
    for night_id, round_id in nights.values_list("pk", "rounds"):
        if round_id in orders:
            read[night_id].orders[round_id] = orders[round_id]
    return read


def _read_again(night_id: int, version: int, earlier: _NightRead) -> _NightRead:
    counted = Deal.objects.not_void().filter(table__round__night=night_id)
    rows = list(counted.order_by("pk").values_list("pk", "revision", "table__round"))
    new = [pk for pk, revision, _ in rows if (pk, revision) not in earlier.deals]
    results = DealResult.objects.filter(deal__in=new if len(new) <= MOST_DEALS_BY_ID else counted)
    fresh = {deal_id: order for _, deal_id, order in _deals(results)}
    night = _NightRead(version, {})
    for pk, revision, round_id in rows:
        if order := fresh.get(pk) or earlier.deals.get((pk, revision)):
            night.deals[pk, revision] = order
            night.orders.setdefault(round_id, []).append(order)
    return night


def _results_at(nights: QuerySet[Night]) -> QuerySet[DealResult]:
    return DealResult.objects.filter(deal__table__round__night__in=nights)


def _deals(results: QuerySet[DealResult]) -> Iterator[tuple[int, int, Order]]:
    """The round, id and order of each that is not void."""
    results = results.filter(deal__is_void=False).order_by("deal_id", "place")
    rows = results.values_list("deal__table__round", "deal", "player")
    # One object for each player's id, where the driver makes one for each row.
    shared = cache(int)
    for (round_id, deal_id), places in groupby(rows.iterator(ROWS_AT_A_TIME), itemgetter(0, 1)):
        yield round_id, deal_id, tuple(map(shared, map(itemgetter(2), places)))
