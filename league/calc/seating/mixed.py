"""Plans a night's remaining rounds together, so that people meet as many others as they can."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb
from random import Random

from engine.rules import FEWEST_PLAYERS
from league.calc.seating.costs import REPEAT, Costs, all_costs, strict_costs
from league.calc.seating.fitting import Frame
from league.calc.seating.night_trades import trade_nights
from league.calc.seating.problem import (
    Plan,
    Problem,
    even_sizes,
    pairs_per_round,
    unavoidable_repeats,
)
from league.calc.seating.rotational import rotational_rounds
from league.calc.seating.search import Search
from league.calc.seating.symmetric import symmetric_plans
from league.calc.seating.transversal import transversal_rounds

# The work for each starting plan, for the best of them, and for the season's spread.
TRIAL_WORK = 5_000_000
DEEP_WORK = 50_000_000
SPREAD_WORK = 20_000_000
SPREAD_WORK_PER_SEAT = 150_000


def plan_numbered(people: int, rounds: int, table_size: int, rng: Random) -> Plan:
    """Seats players 1 to `people` in every round, at tables as near to this size as can be."""
    fewer, more = max(1, people // table_size), -(-people // table_size)
    # More tables make fewer pairs, and so fewer repeats.
    tables = more if people // more >= FEWEST_PLAYERS else fewer
    plan = plan_rounds(Problem(range(1, people + 1), even_sizes(people, tables), rounds), rng)
    return [[sorted(table) for table in tables] for tables in plan]


def plan_rounds(problem: Problem, rng: Random, earlier: Plan | None = None) -> Plan:
    """`earlier` is what was last planned for these rounds, whoever was there then."""
    problem = replace(problem, players=rng.sample(problem.players, len(problem.players)))
    frame = Frame(problem, rng, earlier)
    if len(frame.sizes) == 1:
        return frame.with_ids(frame.fit([], rng))
    strict = strict_costs(problem)
    plan = _fewest_repeats(problem, frame, strict, earlier or [], rng)
    if problem.history.season or len(set(frame.sizes)) > 1:
        costs = all_costs(problem, strict)
        work = min(SPREAD_WORK, SPREAD_WORK_PER_SEAT * len(problem.players) * problem.rounds)
        searches = [
            Search(start, costs, frame.pins) for start in (trade_nights(plan, frame, costs), plan)
        ]
        _, plan = min(searches, key=lambda search: search.cost).improve(work, rng)
    return frame.with_ids(plan)


def _fewest_repeats(
    problem: Problem, frame: Frame, costs: Costs, earlier: Plan, rng: Random
) -> Plan:
    is_full_house = sum(frame.sizes) == len(problem.players)
    bound = unavoidable_repeats(frame.sizes, problem.rounds) if is_full_house else 0
    # Half a repeat more leaves room for the small extra cost of third meetings.
    enough = bound * REPEAT + REPEAT // 2
    tried = []
    for start in _starts(problem, earlier, rng):
        plan = frame.fit(start, rng)
        if problem.apart or problem.history.tonight:
            plan = trade_nights(plan, frame, costs)
        tried.append(Search(plan, costs, frame.pins).improve(TRIAL_WORK, rng, enough=enough))
        if tried[-1][0] <= enough:
            return tried[-1][1]
    work = min(DEEP_WORK, TRIAL_WORK * len(problem.players) * problem.rounds // 10)
    return Search(min(tried)[1], costs, frame.pins).improve(work, rng, enough=enough)[1]


def _starts(problem: Problem, earlier: Plan, rng: Random) -> Iterator[Plan]:
    """Plans to search from, the quickest to make first."""
    if earlier:
        index = {player: number for number, player in enumerate(problem.players)}
        yield [[[index.get(p, -1) for p in table] for table in tables] for tables in earlier]
    sizes, rounds = problem.sizes, problem.rounds
    is_fresh = rounds > 1 and not problem.history.tonight
    if is_fresh and (design := rotational_rounds(sizes, rounds)):
        yield design
    if is_fresh and (design := _design(sizes, rounds, rng)):
        yield design
    yield []
    if is_fresh and not unavoidable_repeats(sizes, 2):
        most = comb(sum(sizes), 2) // pairs_per_round(sizes)
        yield from symmetric_plans(sizes, min(rounds, most), rng)


def _design(sizes: Sequence[int], rounds: int, rng: Random) -> Plan:
    """A transversal design, then rounds within its columns, whose players have not yet met."""
    plan = transversal_rounds(sizes, rounds, rng)
    if not plan or len(plan) == rounds:
        return plan
    column, people, size = len(sizes), sum(sizes), max(sizes)
    if people != column * size or column % size:
        queue = iter(range(people))
        return [*plan, [[next(queue) for _ in range(each)] for each in sizes]]
    inner_sizes = [size] * (column // size)
    left = min(rounds - len(plan), -(-(column - 1) // (size - 1)))
    for tables in plan_rounds(Problem(range(column), inner_sizes, left), rng):
        starts = range(0, people, column)
        plan.append([[start + p for p in table] for start in starts for table in tables])
    # By now all have met, or nearly: going through it again keeps the meetings even.
    return [plan[number % len(plan)] for number in range(rounds)]
