"""Lets players trade their whole nights, which improves a plan too tight for any single swap."""

import numpy as np

from league.calc.seating.costs import Costs, repeat_prices
from league.calc.seating.fitting import Frame
from league.calc.seating.problem import Plan, sides

# A step looks at every pair. Larger nights have room enough for single swaps.
MOST_PEOPLE_TRIED = 150


def trade_nights(plan: Plan, frame: Frame, costs: Costs) -> Plan:
    """Makes the best trade until none helps. Nobody's pin or sit-out changes."""
    people = len(frame.players)
    if people > MOST_PEOPLE_TRIED:
        return plan
    planned = np.zeros((people, people), np.int64)
    gained = np.zeros(people, np.int64)
    for tables in plan:
        for table, side in zip(tables, sides(frame.sizes), strict=True):
            planned[np.ix_(table, table)] += 1
            gained[table] += side
    np.fill_diagonal(planned, 0)
    price = (costs.pair + repeat_prices(int(costs.met.max()))[costs.met])[:people, :people]
    lean = np.zeros(people, np.int64) if costs.lean is None else costs.lean[:people]
    plays = np.array([[p in playing for playing in frame.playing] for p in range(people)])
    allowed = (plays[:, None] == plays).all(2)
    allowed[list(frame.pins)] = allowed[:, list(frame.pins)] = False
    # Whose night each player has taken.
    part = np.arange(people)
    for _ in range(people):
        together = planned[np.ix_(part, part)]
        in_part = price @ together + 2 * np.outer(lean, gained[part])
        own = in_part.diagonal()
        change = (in_part + in_part.T - own - own[:, None] + 2 * price * together) * allowed
        a, b = divmod(int(change.argmin()), people)
        if change[a, b] >= 0:
            break
        part[[a, b]] = part[[b, a]]
    player_of = part.argsort().tolist()
    return [[[player_of[p] for p in table] for table in tables] for tables in plan]
