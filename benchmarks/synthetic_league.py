"""An invented league whose players' true skill is known, and some of whom always come late."""

from dataclasses import dataclass
from itertools import chain
from random import Random

import numpy as np

from engine.roles import Role, next_ranking, role_for
from league.calc.ratings.deal_log import DealLog

# In standard deviations of one deal's luck. Among four equal players these keep the President on
# top in about 54% of deals, and take the Asshole there in about 6%, as the exchange does.
ROLE_WORTH = dict(zip(Role, (0.8, 0.25, 0, -0.25, -0.73), strict=True))
SKILL_SPREAD = 0.3
LATE_SHARE = 0.3
DEALS_PER_TABLE = 8


@dataclass
class Played:
    order: list[int]
    # The starting order, from President down.
    ranking: list[int] | None = None
    table: int = 0
    night: int = 0

    def __post_init__(self) -> None:
        """Each result keeps its starting place, as it does in the database."""
        ranking = self.ranking
        self.starting_places = [ranking.index(who) + 1 if ranking else 0 for who in self.order]


def synthetic_league(players: int, deals: int, seed: int) -> tuple[list[float], list[Played]]:
    """Everyone's skill, and the deals.

    Luck is Gaussian, so the results follow neither rating's model exactly. A latecomer joins at a
    table's third to seventh deal, at the bottom, unless the table would be short of three.
    """
    rng = Random(seed)
    skills = [rng.gauss(0, SKILL_SPREAD) for _ in range(players)]
    late = set(rng.sample(range(players), round(LATE_SHARE * players)))
    played: list[Played] = []
    table = night = 0
    while len(played) < deals:
        night += 1
        waiting = rng.sample(range(players), players)
        while len(waiting) >= (size := rng.randint(4, 7)):
            table += 1
            seated = sorted((waiting.pop() for _ in range(size)), key=late.__contains__)
            joins = {who: rng.randint(2, 6) for who in seated[3:] if who in late}
            order = None
            for number in range(DEALS_PER_TABLE):
                here = [who for who in seated if joins.get(who, 0) <= number]
                ranking = order and next_ranking(order, here)
                worth = {
                    who: ROLE_WORTH[role_for(place, len(here))]
                    for place, who in enumerate(ranking or (), 1)
                }
                order = sorted(here, key=lambda who: -rng.gauss(skills[who] + worth.get(who, 0), 1))
                played.append(Played(order, ranking, table, night))
    return skills, played[:deals]


def as_log(played: list[Played]) -> DealLog:
    columns = (
        (len(deal.order) for deal in played),
        (deal.table for deal in played),
        (deal.night for deal in played),
        chain.from_iterable(deal.order for deal in played),
        chain.from_iterable(deal.starting_places for deal in played),
    )
    return DealLog(*(np.fromiter(column, np.int64) for column in columns))
