"""Loads all of a league's deals for `league.calc.ratings.fit` and `league.calc.ratings.careers`."""

from datetime import date
from itertools import chain
from typing import Any

import numpy as np
from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from league.calc.ratings.deal_log import DealLog, Ints
from league.models import Deal, DealResult, League, Night
from league.standings.selectors.orders import ROWS_AT_A_TIME


def load_deal_log(league: League) -> tuple[DealLog, list[date]]:
    """Every deal that is not void, and the date of each of the log's nights.

    Results may arrive between the queries, so only the deals that all three know are kept.
    """
    days = dict(Night.objects.filter(season__league=league).values_list("pk", "date"))
    night_numbers = {pk: number for number, pk in enumerate(days)}
    deals = Deal.objects.not_void().filter(table__round__night__season__league=league)
    deal_ids, tables, night_ids, *within_night = _columns(
        deals.order_by(),
        *("pk", "table", "table__round__night", "table__round__number", "table__number", "number"),
    )
    results = DealResult.objects.filter(deal__in=deals).order_by("deal_id", "place")
    of_deal, players, starts = _columns(results, "deal", "player", Coalesce("starting_place", 0))

    nights = np.array([night_numbers.get(pk, -1) for pk in night_ids.tolist()], np.int64)
    firsts = np.searchsorted(of_deal, deal_ids)
    sizes = np.searchsorted(of_deal, deal_ids, side="right") - firsts
    played = np.lexsort([*reversed(within_night), nights])
    played = played[(sizes[played] > 0) & (nights[played] >= 0)]
    firsts, sizes = firsts[played], sizes[played]
    rows = np.repeat(firsts - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())
    log = DealLog(sizes, tables[played], nights[played], players[rows], starts[rows])
    return log, list(days.values())


def _columns(rows: QuerySet[Any], *fields: str | Coalesce) -> Ints:
    cells = chain.from_iterable(rows.values_list(*fields).iterator(ROWS_AT_A_TIME))
    return np.fromiter(cells, np.int64).reshape(-1, len(fields)).T
