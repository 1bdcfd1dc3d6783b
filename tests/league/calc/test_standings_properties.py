"""Random seasons, against a slow and obvious second implementation."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from engine.roles import Role
from league.calc.scoring import TIE_BREAKS, Scheme, Scoring
from league.calc.standings import deciding_step, rank_history, rank_players
from league.calc.tally import NightResults, Results, RoundResults

PLAYERS, BOTS = range(8), {6, 7}
SEEDS = range(150)


def random_scoring(rng):
    edited = {role: Fraction(rng.randint(-2, 4), rng.choice([1, 2])) for role in Role}
    return Scoring(
        rng.choice([Scheme(), Scheme(), Scheme("places"), Scheme("roles", edited)]),
        rng.choice(["total", "above_par", "average", "best_nights"]),
        best_nights=rng.randint(1, 3),
        min_deals=rng.choice([0, 0, 4]),
        tie_breaks=rng.sample(TIE_BREAKS, rng.randint(0, 3)),
        bot_deals=rng.choice(["all", "half", "none"]),
    )


def random_results(rng):
    def round_():
        orders = [rng.sample(PLAYERS, rng.randint(3, 6)) for _ in range(rng.randint(1, 3))]
        return RoundResults(orders, rng.randint(0, 3))

    def given():
        return [(rng.choice(PLAYERS), Fraction(rng.randint(-3, 3), 3))] * rng.randint(0, 2)

    nights = [
        NightResults(number, [round_() for _ in range(rng.randint(1, 2))], given())
        for number in range(rng.randint(1, 4))
    ]
    nights.insert(rng.randint(0, len(nights)), NightResults(None, [], given()))
    return Results(nights, {player: str(player) for player in PLAYERS}, BOTS)


def slow_table(results, scoring):
    scheme = scoring.scheme

    def deals(player, rounds):
        least = {"all": 0, "half": 0.5, "none": 1}[scoring.bot_deals]
        orders = [order for round_ in rounds for order in round_.orders if player in order]
        return [order for order in orders if len(set(order) - BOTS) >= least * len(order)]

    def points(player, orders):
        return sum(scheme.points(order.index(player) + 1, len(order)) for order in orders)

    def par(orders):
        return sum(scheme.mean(len(order)) for order in orders)

    def nightly(player, night):
        own = deals(player, night.rounds)
        missed = sum(max(0, r.scheduled_deals - len(deals(player, [r]))) for r in night.rounds)
        return (points(player, own) + missed * par(own) / len(own)) / (len(own) + missed)

    rounds = [round_ for night in results.nights for round_ in night.rounds]
    given = [one for night in results.nights for one in night.adjustments]
    merit = {}
    for player in set(PLAYERS) - BOTS:
        own, extras = deals(player, rounds), [points for who, points in given if who == player]
        means = [nightly(player, night) for night in results.nights if deals(player, night.rounds)]
        total = points(player, own) + sum(extras)
        score = {
            "total": total,
            "above_par": total - par(own),
            "average": total / len(own) if own else 0,
            "best_nights": sum(sorted(means)[-scoring.best_nights :]) + sum(extras),
        }[scoring.rank_by]
        ranked = len(own) >= scoring.min_deals and bool(own or scoring.rank_by != "average")
        if own or extras:
            merit[player] = (ranked, score)

    def tie_break(step, player):
        own = deals(player, rounds)
        rivals = [other for other in merit if other != player and merit[other] == merit[player]]
        met = [o.index(player) < o.index(other) for o in own for other in rivals if other in o]
        return {
            "presidencies": sum(order[0] == player for order in own),
            "last_places": -sum(order[-1] == player for order in own),
            "head_to_head": met.count(True) - met.count(False),
        }[step]

    for step in scoring.tie_breaks:
        merit = {player: (*merit[player], tie_break(step, player)) for player in merit}
    return [
        (player, 1 + sum(other > own for other in merit.values()) if own[0] else None, own[1])
        for player, own in sorted(sorted(merit.items()), key=lambda one: one[1], reverse=True)
    ]


@pytest.fixture(scope="module")
def seasons():
    return [(random_results(rng), random_scoring(rng)) for rng in map(Random, SEEDS)]


def outcome(results, scoring):
    return [(line.player_id, line.rank, line.score) for line in rank_players(results, scoring)]


def test_it_agrees_with_the_slow_way(seasons):
    for results, scoring in seasons:
        assert outcome(results, scoring) == slow_table(results, scoring)


def test_the_order_of_entry_changes_nothing(seasons):
    def shuffled(things):
        return rng.sample(things, len(things))

    rng = Random(1)
    for results, scoring in seasons:
        nights = [
            NightResults(
                night.night_id,
                [
                    RoundResults(shuffled(r.orders), r.scheduled_deals)
                    for r in shuffled(night.rounds)
                ],
                shuffled(night.adjustments),
            )
            for night in shuffled(results.nights)
        ]
        mixed = Results(nights, results.sort_keys, BOTS)
        assert outcome(mixed, scoring) == outcome(results, scoring)


def test_a_past_table_is_the_table_of_the_results_until_then(seasons):
    for results, scoring in seasons[:50]:
        for night_id, lines in rank_history(results, scoring, nights_kept=2).after.items():
            until = [night.night_id for night in results.nights].index(night_id) + 1
            then = Results(results.nights[:until], results.sort_keys, BOTS)
            assert lines == rank_players(then, scoring)


def test_something_separates_two_ranked_players_unless_they_share_a_rank(seasons):
    for results, scoring in seasons:
        ranked = [line for line in rank_players(results, scoring) if line.rank]
        for upper, lower in combinations(ranked, 2):
            step = deciding_step(upper, lower, scoring.tie_breaks)
            assert bool(step) == (upper.rank < lower.rank)
