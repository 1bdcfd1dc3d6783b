"""A history that takes over from an earlier one equals one that is computed afresh."""

from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from itertools import count
from random import Random

import pytest

from league.calc.scoring import Scheme, Scoring
from league.calc.standings import rank_history
from league.calc.tally import NightResults, Results, RoundResults, Tally

RANK_BY = ("total", "above_par", "average", "best_nights")


def an_order(rng, results):
    return tuple(rng.sample(list(results.sort_keys), rng.randint(3, 5)))


def change(rng, results, ids):
    """Mostly at the latest night, as on an evening."""
    nights = results.nights
    night = rng.choice([nights[-1]] * 3 + [rng.choice(nights)])
    orders = rng.choice(night.rounds).orders if night.rounds else []
    player = rng.choice(list(results.sort_keys))
    match rng.randrange(20):
        case 0 | 1:
            nights.append(NightResults(next(ids), [RoundResults([an_order(rng, results)], 3)]))
        case 2 if len(nights) > 1:
            nights.remove(night)
        case 3:
            nights.insert(rng.randint(0, len(nights)), NightResults(None, [], [(player, 2)]))
        case 4:
            night.adjustments.append((player, Fraction(1, 3)))
        case 5 if night.night_id:
            night.rounds.append(RoundResults([an_order(rng, results)], rng.randint(0, 4)))
        case 6 | 7 if orders:
            orders.pop(rng.randrange(len(orders)))
        case 8 if orders:
            orders[rng.randrange(len(orders))] = an_order(rng, results)
        case 9:
            newcomer = next(ids)
            results.sort_keys[newcomer] = rng.choice("abc")
            results.bots |= {newcomer} if rng.random() < 0.5 else set()
            orders.append((newcomer, 1, 2))
        case 10:
            results.sort_keys[player] = rng.choice("abc")
        case 11:
            results.unranked ^= {player}
        case 12:
            results.bots ^= {player}
        case 13:
            nights.insert(rng.randrange(len(nights)), nights.pop())
        case _:
            orders.append(an_order(rng, results))


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_changes_gives_what_a_fresh_computation_does(seed):
    rng, ids = Random(seed), count(100)
    scoring = Scoring(Scheme(), RANK_BY[seed % 4], best_nights=2, min_deals=2)
    results = Results([NightResults(99, [RoundResults([])])], dict(enumerate("abcdefghijkl")))
    histories = [None]
    for _ in range(150):
        results = deepcopy(results)
        for _ in range(rng.choice([0, 1, 1, 1, 3])):
            change(rng, results, ids)
        if rng.random() < 0.03:
            scoring = replace(scoring, rank_by=rng.choice(RANK_BY))
        # Another thread may bring an older one.
        earlier = rng.choice([histories[-1], histories[-1], rng.choice(histories[-4:])])
        history = rank_history(results, scoring, seed % 3 * 2, earlier)
        fresh = rank_history(results, scoring, seed % 3 * 2)
        assert (history.table, history.after) == (fresh.table, fresh.after)
        histories.append(history)


def test_a_further_deal_adds_up_only_its_own_players_night(monkeypatch):
    nights = [NightResults(pk, [RoundResults([(1, 2, 3), (4, 5, 6)])]) for pk in range(1, 6)]
    results = Results(nights, dict(enumerate("abcdef", 1)))
    earlier = rank_history(results, Scoring(), 60)
    results = deepcopy(results)
    results.nights[-1].rounds[0].orders.append((3, 2, 1))
    added, add = [], Tally.add
    monkeypatch.setattr(Tally, "add", lambda tally, night: (added.append(night), add(tally, night)))

    history = rank_history(results, Scoring(), 60, earlier)

    assert added == [NightResults(5, [RoundResults([(1, 2, 3), (3, 2, 1)])])]
    assert [pk for pk, lines in history.after.items() if lines is not earlier.after[pk]] == [5]
