"""The rating beside openskill and mean points: how well each finds true skill, and how fast.

Run as `python -m benchmarks.rating`, after `pip install -e '.[bench]'`. It fails if a target is
missed.
"""

import sys
from collections import defaultdict
from statistics import fmean, median
from time import process_time

from openskill.models import PlackettLuce
from scipy.stats import spearmanr

from benchmarks.synthetic_league import Played, as_log, synthetic_league
from league.calc.ratings.fit import fit_ratings
from league.calc.scoring import Scheme

SEEDS = range(1, 6)
LEAST_CORRELATION = 0.97
LEAST_SPEED_UP = 10


def ours(played: list[Played]) -> dict[int, float]:
    return {who: one.rating for who, one in fit_ratings(as_log(played)).players.items()}


def openskill(played: list[Played]) -> dict[int, float]:
    model = PlackettLuce()
    ratings = defaultdict(model.rating)
    for deal in played:
        rated = model.rate([[ratings[who]] for who in deal.order])
        ratings.update((who, team[0]) for who, team in zip(deal.order, rated, strict=True))
    return {who: rating.mu for who, rating in ratings.items()}


def mean_points(played: list[Played]) -> dict[int, float]:
    scheme, points = Scheme(), defaultdict(list)
    for deal in played:
        for place, who in enumerate(deal.order, 1):
            points[who].append(scheme.points(place, len(deal.order)).numerator)
    return {who: fmean(earned) for who, earned in points.items()}


METHODS = (ours, openskill, mean_points)


def compare_accuracy(players: int) -> bool:
    rows = []
    for seed in SEEDS:
        skills, played = synthetic_league(players, 20_000, seed)
        found = (method(played) for method in METHODS)
        rows.append([spearmanr(skills, [one[who] for who in sorted(one)])[0] for one in found])
    print(f"Rank correlation with true skill: {len(SEEDS)} leagues of {players}, 20,000 deals each")
    for method, figures in zip(METHODS, zip(*rows, strict=True), strict=True):
        spread = f"{min(figures):.3f} to {max(figures):.3f}"
        print(f"  {method.__name__:12} mean {fmean(figures):.3f}, {spread}")
    always_ahead = all(own > max(others) for own, *others in rows)
    return always_ahead and fmean(own for own, *_ in rows) >= LEAST_CORRELATION


def compare_speed() -> bool:
    _, played = synthetic_league(600, 100_000, SEEDS[0])

    def seconds(method) -> float:
        started = process_time()
        method(played)
        return process_time() - started

    turns = [(seconds(ours), seconds(openskill)) for _ in range(3)]
    own, theirs = map(median, zip(*turns, strict=True))
    print(f"600 players, 100,000 deals, from Python lists: ours {own:.2f} s of CPU, ", end="")
    print(f"openskill {theirs:.2f} s, {theirs / own:.1f} times as long")
    return theirs / own >= LEAST_SPEED_UP


if __name__ == "__main__":
    if not all([compare_accuracy(100), compare_accuracy(200), compare_speed()]):
        sys.exit("A target was missed.")
