"""Bots at one table, deal after deal, and what their results show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isqrt, sqrt
from random import Random
from statistics import fmean, stdev

from engine import Deal, Rules
from engine.bots import make_bot
from engine.bots.turns import next_move
from engine.roles import Role, role_for

Order = Sequence[int]


def finish_orders(rules: Rules, levels: Sequence[str], deals: int, seed: int) -> Iterator[Order]:
    """Each deal's finishing order is the next one's ranking."""
    rng = Random(seed)
    bots = [make_bot(level, seed=rng.getrandbits(32)) for level in levels]
    ranking = None
    for _ in range(deals):
        deal = Deal.shuffled(rules, len(bots), rng, ranking)
        while not deal.over:
            deal.apply(*next_move(deal, bots))
        ranking = deal.finish_order
        yield ranking


def mean_place(orders: Sequence[Order], seat: int) -> tuple[float, tuple[float, float] | None]:
    """The mean and its 95% interval, which under four deals cannot be told.

    The exchange makes one deal's result like the last, so the spread is taken between runs of
    deals (batch means) and not between single deals, which would make it too narrow.
    """
    places = [order.index(seat) + 1 for order in orders]
    # Imported here, since `peckingorder --help` loads every command.
    from scipy.special import stdtrit

    mean = fmean(places)
    if len(places) < 4:
        return mean, None
    runs = max(2, isqrt(len(places)) // 2)
    edges = [len(places) * run // runs for run in range(runs + 1)]
    spread = stdev(fmean(places[start:end]) for start, end in pairwise(edges))
    margin = float(stdtrit(runs - 1, 0.975)) * spread / sqrt(runs)
    return mean, (max(mean - margin, 1), min(mean + margin, len(orders[0])))


def role_changes(orders: Sequence[Order]) -> Counter[tuple[Role, Role]]:
    """How often a deal begun in one role ended in another."""
    return Counter(
        (role_for(place, len(before)), role_for(after.index(seat) + 1, len(after)))
        for before, after in pairwise(orders)
        for place, seat in enumerate(before, start=1)
    )
