"""Adds results up night by night into each player's score. Players and nights are ids here."""

from bisect import insort_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from copy import copy
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from math import lcm
from operator import eq, itemgetter

from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.calc.scoring import Scoring

Order = Sequence[int]

# Equal scores are then mostly one object, and sorting compares those without arithmetic.
_fraction = lru_cache(4096)(Fraction)


@dataclass
class RoundResults:
    orders: list[Order]
    scheduled_deals: int = 0
    round_id: int | None = None


@dataclass
class NightResults:
    """With no `night_id`, these are adjustments that were given between nights."""

    night_id: int | None
    rounds: list[RoundResults] = field(default_factory=list)
    adjustments: list[tuple[int, Fraction]] = field(default_factory=list)

    def of(self, players: Set[int]) -> "NightResults":
        """With only the deals that any of them was in."""
        rounds = [
            replace(round_, orders=[one for one in round_.orders if not players.isdisjoint(one)])
            for round_ in self.rounds
        ]
        return replace(self, rounds=rounds)


def players_affected(was: NightResults, now: NightResults) -> set[int] | None:
    """Those whose deals may differ. None if more than deals does, which may affect anybody."""
    if was.of(set()) != now.of(set()):
        return None
    players: set[int] = set()
    for old, new in zip(was.rounds, now.rounds, strict=True):
        alike = sum(takewhile(bool, map(eq, old.orders, new.orders)))
        players.update(*old.orders[alike:], *new.orders[alike:])
    return players


@dataclass
class Results:
    """All that standings are computed from, with the nights in the order played."""

    nights: list[NightResults]
    sort_keys: Mapping[int, str]
    bots: Set[int] = frozenset()
    # People who score and take no rank.
    unranked: Set[int] = frozenset()


@dataclass(slots=True)
class Outing:
    """One player's night, at however many tables.

    Points and par are counted in whole `1 / unit`s, which is as exact as fractions and far faster.
    """

    night_id: int | None
    unit: int
    deals: int = 0
    missed: int = 0
    point_units: int = 0
    par_units: int = 0

    @property
    def points(self) -> Fraction:
        return Fraction(self.point_units, self.unit)

    @property
    def par(self) -> Fraction:
        return Fraction(self.par_units, self.unit)

    @property
    def above_par(self) -> Fraction:
        return self.points - self.par

    @property
    def mean(self) -> Fraction:
        """Points per deal, with each missed deal at the par of those played."""
        return Fraction(
            self.point_units * self.deals + self.par_units * self.missed,
            self.unit * self.deals * (self.deals + self.missed),
        )


@dataclass(slots=True)
class Account:
    """One player's results so far."""

    point_units: int = 0
    par_units: int = 0
    adjustments: Fraction = Fraction(0)
    presidencies: int = 0
    last_places: int = 0
    orders: list[Order] = field(default_factory=list)
    outings: list[Outing] = field(default_factory=list)
    # The nights that count under "best_nights", worst first, and the sum of their means.
    best: list[tuple[Fraction, Outing]] = field(default_factory=list)
    best_sum: Fraction = Fraction(0)

    def copy(self) -> "Account":
        return Account(
            self.point_units,
            self.par_units,
            self.adjustments,
            self.presidencies,
            self.last_places,
            self.orders.copy(),
            self.outings.copy(),
            self.best.copy(),
            self.best_sum,
        )


class Tally:
    """The accounts of all people, after the nights added so far. Bots have none."""

    def __init__(self, scoring: Scoring, bots: Set[int] = frozenset()) -> None:
        self.scoring = scoring
        self.bots = bots
        self.accounts: dict[int, Account] = defaultdict(Account)
        sizes = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        pay = {n: [scoring.scheme.points(place + 1, n) for place in range(n)] for n in sizes}
        par = {n: sum(pay[n], Fraction(0)) / n for n in sizes}
        self.unit = lcm(*(points.denominator for n in sizes for points in (*pay[n], par[n])))
        self._pay = {n: [int(points * self.unit) for points in pay[n]] for n in sizes}
        self._par = {n: int(par[n] * self.unit) for n in sizes}

    def copy(self, bots: Set[int], only: Set[int] | None = None) -> "Tally":
        """One to add further nights to, at which there may be new bots."""
        players = self.accounts.keys() if only is None else self.accounts.keys() & only
        twin = copy(self)
        twin.bots = bots
        twin.accounts = defaultdict(Account, {pk: self.accounts[pk].copy() for pk in players})
        return twin

    def taking(self, players: Set[int], source: "Tally") -> "Tally":
        """One that shares this one's accounts, but for these players', which are the source's."""
        twin = copy(source)
        twin.accounts = {pk: one for pk, one in self.accounts.items() if pk not in players}
        twin.accounts |= {pk: one for pk, one in source.accounts.items() if pk in players}
        return twin

    def add(self, night: NightResults) -> None:
        outings: dict[int, Outing] = defaultdict(lambda: Outing(night.night_id, self.unit))
        kept: Counter[int] = Counter()
        for round_ in night.rounds:
            for player, deals in self._add_round(round_, outings).items():
                kept[player] += min(deals, round_.scheduled_deals)
        scheduled = sum(round_.scheduled_deals for round_ in night.rounds)
        for player, outing in outings.items():
            outing.missed = scheduled - kept[player]
            self._add_outing(self.accounts[player], outing)
        for player, points in night.adjustments:
            if player not in self.bots:
                self.accounts[player].adjustments += points

    def score(self, account: Account) -> Fraction:
        rank_by = self.scoring.rank_by
        if rank_by == "best_nights":
            return account.best_sum + account.adjustments
        units = account.point_units - (account.par_units if rank_by == "above_par" else 0)
        total = _fraction(units, self.unit)
        if account.adjustments:
            total += account.adjustments
        if rank_by == "average":
            return total / len(account.orders) if account.orders else Fraction(0)
        return total

    def _add_round(self, round_: RoundResults, outings: dict[int, Outing]) -> dict[int, int]:
        """Returns how many deals each person played in the round."""
        played: dict[int, list[Order]] = defaultdict(list)
        for order in round_.orders:
            if self.bots.isdisjoint(order) or self.scoring.counts_deal(order, self.bots):
                for player in order:
                    played[player].append(order)
        people = {player: orders for player, orders in played.items() if player not in self.bots}
        pay, par = self._pay, self._par
        for player, orders in people.items():
            account, outing = self.accounts[player], outings[player]
            account.orders += orders
            outing.deals += len(orders)
            for order in orders:
                size, above = len(order), order.index(player)
                outing.point_units += pay[size][above]
                outing.par_units += par[size]
                if above == 0:
                    account.presidencies += 1
                elif above == size - 1:
                    account.last_places += 1
        return {player: len(orders) for player, orders in people.items()}

    def _add_outing(self, account: Account, outing: Outing) -> None:
        account.outings.append(outing)
        account.point_units += outing.point_units
        account.par_units += outing.par_units
        if self.scoring.rank_by != "best_nights":
            return
        mean = outing.mean
        full = len(account.best) == self.scoring.best_nights
        # Of two equal nights, the earlier one counts.
        if full and mean <= account.best[0][0]:
            return
        if full:
            account.best_sum -= account.best.pop(0)[0]
        insort_left(account.best, (mean, outing), key=itemgetter(0))
        account.best_sum += mean
