"""The rating against outside truth: its own definition, numerical derivatives, known skills."""

from dataclasses import astuple
from math import exp, log
from random import Random

import numpy as np
import pytest
from scipy.optimize import approx_fprime, brentq
from scipy.stats import spearmanr

from benchmarks.synthetic_league import Played, as_log, synthetic_league
from engine.roles import Role, role_for
from league.calc.ratings import fit as rating
from league.calc.ratings.fit import fit_ratings
from league.calc.ratings.plackett_luce import ROLE_SPREAD, SKILL_SPREAD, Posterior
from league.calc.ratings.scale import AVERAGE, POINTS_PER_SKILL, chance_above

PLAYERS = 18


@pytest.fixture
def mixed():
    """Deals of every size, with starting roles and without."""
    rng = Random(1)
    orders = [rng.sample(range(PLAYERS), size) for size in [*range(3, PLAYERS + 1)] * 2]
    return [
        Played(order, rng.sample(order, len(order)) if at % 3 else None)
        for at, order in enumerate(orders)
    ]


@pytest.fixture
def anywhere():
    return np.append(np.random.default_rng(1).normal(size=PLAYERS + len(Role)), 0)


def estimates(played):
    return fit_ratings(as_log(played)).players


def test_the_cost_is_the_model_written_out(mixed, anywhere):
    skills, effects = anywhere[:PLAYERS], dict(zip(Role, anywhere[PLAYERS:], strict=False))
    cost = sum((skill / SKILL_SPREAD) ** 2 / 2 for skill in skills)
    cost += sum((effect / ROLE_SPREAD) ** 2 / 2 for effect in effects.values())
    for order, ranking, *_ in map(astuple, mixed):
        worth = {who: effects[role_for(at, len(order))] for at, who in enumerate(ranking or (), 1)}
        weights = [exp(skills[who] + worth.get(who, 0)) for who in order]
        cost -= sum(log(weight / sum(weights[at:])) for at, weight in enumerate(weights))
    assert Posterior(as_log(mixed)).cost(anywhere)[0] == pytest.approx(cost)


def test_gradient_and_curvature_agree_with_numerical_ones(mixed, anywhere):
    posterior = Posterior(as_log(mixed))
    slopes = approx_fprime(anywhere, lambda at: posterior.cost(at)[0], 1e-6)
    bends = approx_fprime(anywhere, lambda at: posterior.cost(at)[1], 1e-6)
    np.testing.assert_allclose(posterior.cost(anywhere)[1], slopes, atol=1e-4)
    np.testing.assert_allclose(posterior.curvature(anywhere), bends, atol=1e-4)


def test_one_deal_of_three_solved_another_way():
    def first_given(last):
        def slope(first):
            total = exp(first) + exp(-first - last) + exp(last)
            return 1 - exp(first) / total - first / SKILL_SPREAD**2

        return brentq(slope, -2, 2)

    def last_slope(last):
        first = first_given(last)
        lower = exp(-first - last) + exp(last)
        return -exp(last) / (exp(first) + lower) - exp(last) / lower - last / SKILL_SPREAD**2

    last = brentq(last_slope, -2, 2)
    found = estimates([Played([7, 3, 5])])
    expected = [AVERAGE + POINTS_PER_SKILL * skill for skill in (first_given(last), last)]
    assert [found[7].rating, found[5].rating] == pytest.approx(expected, abs=0.05)


def test_the_order_of_entry_changes_nothing(mixed):
    forwards, backwards = estimates(mixed), estimates(mixed[::-1])
    for who, one in forwards.items():
        assert backwards[who].rating == pytest.approx(one.rating, abs=0.01)
        assert backwards[who].uncertainty == pytest.approx(one.uncertainty, abs=0.01)


@pytest.mark.parametrize("ranking", [None, [0, 1, 2, 3]])
def test_it_stays_finite_for_someone_who_always_wins(ranking):
    found = estimates([Played([0, 1, 2, 3], ranking)] * 5000)
    ratings = [found[who].rating for who in range(4)]
    assert 4000 > ratings[0] > ratings[1] > ratings[2] > ratings[3] > -1000
    assert all(0 < one.uncertainty < POINTS_PER_SKILL * SKILL_SPREAD for one in found.values())


def test_groups_that_never_met_are_each_average_and_less_sure():
    rng = Random(2)
    apart = [Played(rng.sample(group, 3)) for group in ([0, 1, 2], [3, 4, 5]) for _ in range(900)]
    found = estimates(apart)
    for group in ([0, 1, 2], [3, 4, 5]):
        assert np.mean([found[who].rating for who in group]) == pytest.approx(AVERAGE, abs=0.1)
    together = estimates([Played(rng.sample(range(6), 3)) for _ in apart])
    assert found[0].uncertainty > 3 * together[0].uncertainty


def test_the_same_place_earns_more_from_a_worse_start():
    _, played = synthetic_league(20, 300, seed=1)
    from_top = Played([100, 0, 1, 2], [100, 0, 1, 2])
    from_bottom = Played([101, 0, 1, 2], [0, 1, 2, 101])
    found = estimates([from_top, from_bottom, *played])
    assert found[101].rating > found[100].rating > AVERAGE


def test_it_finds_skills_and_the_worth_of_roles():
    skills, played = synthetic_league(40, 4000, seed=1)
    fit = fit_ratings(as_log(played))
    assert spearmanr(skills, [fit.players[who].rating for who in range(40)])[0] > 0.93
    assert sorted(Role, key=fit.role_effects.get, reverse=True) == list(Role)


def test_the_truth_is_within_the_uncertainty_two_times_in_three():
    rng = np.random.default_rng(3)
    skills = rng.normal(0, SKILL_SPREAD, 400)
    tables = (rng.choice(400, 4, replace=False) for _ in range(2000))
    # Sorting by strength plus Gumbel noise draws an order from the model itself.
    orders = (table[np.argsort(-skills[table] - rng.gumbel(size=4))] for table in tables)
    found = estimates([Played(order.tolist()) for order in orders])
    truth = AVERAGE + POINTS_PER_SKILL * (skills - skills.mean())
    within = [abs(one.rating - truth[who]) < one.uncertainty for who, one in found.items()]
    assert np.mean(within) == pytest.approx(0.68, abs=0.06)


def test_the_uncertainty_is_that_of_the_gap_to_the_average(mixed):
    fit = fit_ratings(as_log(mixed))
    skills = [fit.players[who].rating - AVERAGE for who in range(PLAYERS)]
    fitted = np.array([*skills, *fit.role_effects.values(), 0]) / POINTS_PER_SKILL
    covariance = np.linalg.inv(Posterior(as_log(mixed)).curvature(fitted))[:PLAYERS, :PLAYERS]
    gaps = np.eye(PLAYERS) - 1 / PLAYERS
    expected = POINTS_PER_SKILL * np.sqrt(np.diag(gaps @ covariance @ gaps))
    assert [one.uncertainty for one in fit.players.values()] == pytest.approx(expected, abs=0.01)


def test_a_huge_league_gets_nearly_the_same_uncertainty_cheaply(monkeypatch):
    _, played = synthetic_league(60, 600, seed=1)
    exact = estimates(played)
    monkeypatch.setattr(rating, "MOST_PLAYERS_INVERTED", 59)
    for who, one in estimates(played).items():
        assert one.uncertainty == pytest.approx(exact[who].uncertainty, rel=0.15)


def test_the_course_follows_what_a_fit_of_the_nights_until_then_finds():
    _, played = synthetic_league(20, 300, seed=2)
    found = estimates(played)
    for night in (3, 6, played[-1].night):
        for who, then in estimates([deal for deal in played if deal.night <= night]).items():
            step = np.flatnonzero(found[who].nights <= night)[-1]
            assert abs(found[who].ratings[step] - then.rating) < then.uncertainty
            assert found[who].uncertainties[step] == pytest.approx(then.uncertainty, rel=0.2)


def test_a_lead_of_400_is_ten_to_one():
    assert chance_above(1900, 1500) == pytest.approx(10 / 11)


def test_no_deals_no_ratings():
    assert estimates([]) == {}
