"""Fits everyone's rating at once, with its uncertainty and its course night by night."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg.lapack import dtrtri
from scipy.optimize import minimize

from engine.roles import Role
from league.calc.ratings.deal_log import ROLES, DealLog, Ints
from league.calc.ratings.plackett_luce import SKILL_SPREAD, Floats, Posterior
from league.calc.ratings.scale import AVERAGE, POINTS_PER_SKILL

# Inverting the curvature takes memory by the square of the players, and time by the cube.
MOST_PLAYERS_INVERTED = 2000


@dataclass(frozen=True)
class Estimate:
    """A player's rating after each night they played, give or take one standard deviation."""

    nights: Ints
    ratings: Floats
    uncertainties: Floats

    @property
    def rating(self) -> float:
        return float(self.ratings[-1])

    @property
    def uncertainty(self) -> float:
        return float(self.uncertainties[-1])


@dataclass(frozen=True)
class Fit:
    players: dict[int, Estimate]
    # What starting in each role is worth in rating points, for the roles that anyone started in.
    role_effects: dict[Role, float]


def fit_ratings(log: DealLog) -> Fit:
    if not len(log.sizes):
        return Fit({}, {})
    posterior = Posterior(log)
    parameters = _most_likely(posterior)
    surprise, information = posterior.evidence(parameters)
    spreads = _spreads(posterior, parameters, np.bincount(log.players, information).astype(float))
    nights = log.nights[log.deals]
    players = {}
    for index, (player, results) in enumerate(log.by_player.items()):
        skill, told, when = parameters[index], information[results], nights[results]
        ends = np.append(when[1:] != when[:-1], True)
        # One Newton step from today's fit to the player's deals until then, with opponents and
        # roles as they are known today. Over all the deals that step is zero.
        precision = SKILL_SPREAD**-2 + np.cumsum(told)[ends]
        skills = np.cumsum(surprise[results] + told * skill)[ends] / precision
        widths = np.minimum(spreads[index] * np.sqrt(precision[-1] / precision), SKILL_SPREAD)
        ratings = AVERAGE + POINTS_PER_SKILL * skills
        players[player] = Estimate(when[ends], ratings, POINTS_PER_SKILL * widths)
    effects = {
        role: POINTS_PER_SKILL * float(parameters[index])
        for index, role in enumerate(ROLES, posterior.players)
        if posterior.uses[index]
    }
    return Fit(players, effects)


def _most_likely(posterior: Posterior) -> Floats:
    # Searching in rough standard deviations takes far fewer steps, since a role is in thousands
    # of deals and a guest in three.
    scale = (posterior.prior + posterior.uses / 2) ** -0.5

    def cost(scaled: Floats) -> tuple[float, Floats]:
        value, gradient = posterior.cost(scaled * scale)
        return value, gradient * scale

    start = np.zeros(posterior.size)
    found = minimize(cost, start, jac=True, method="L-BFGS-B", options={"ftol": 0, "gtol": 1e-4})
    return found.x * scale


def _spreads(posterior: Posterior, parameters: Floats, information: Floats) -> Floats:
    """The standard deviation of each skill about the league's average (Laplace's method)."""
    players = posterior.players
    if players > MOST_PLAYERS_INVERTED:
        # As if every opponent's skill were known, which in so large a league is nearly so.
        return (SKILL_SPREAD**-2 + information) ** -0.5
    # The inverse's diagonal, which costs far less than the whole inverse.
    root, _ = dtrtri(np.linalg.cholesky(posterior.curvature(parameters)).T)
    variances = (root[:players] ** 2).sum(axis=1)
    # Deals say nothing of the average itself, whose variance is therefore still the prior's.
    return np.sqrt(variances - SKILL_SPREAD**2 / players)
