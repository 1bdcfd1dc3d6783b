"""How unlikely a league's finishing orders are, given skills and the effects of starting roles.

The winner of a deal is drawn in proportion to exp(strength), second place from those left, and so
on. A strength is the player's skill plus the effect of their starting role. Parameters are one
vector: a skill for each player, then an effect for each role, then a zero for no role.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from league.calc.ratings.deal_log import NO_ROLE, DealLog, Ints

Floats = NDArray[np.float64]

# Standard deviations of the Gaussian prior. It is what keeps a constant winner finite.
SKILL_SPREAD = 0.5
ROLE_SPREAD = 1.0


class Block(NamedTuple):
    """The deals of one size: a row for each place, a column for each deal."""

    results: Ints
    cells: Ints


class Posterior:
    """Works on a grid of players by starting roles, which has far fewer cells than results."""

    def __init__(self, log: DealLog) -> None:
        self.players = len(log.ids)
        self.grid = (self.players, NO_ROLE + 1)
        self.size = sum(self.grid)
        self.prior = np.repeat([SKILL_SPREAD**-2, ROLE_SPREAD**-2], self.grid)
        self.cells = log.players * self.grid[1] + log.starting_roles
        self.uses = self._by_parameter(self.cells)
        sizes = np.flatnonzero(np.bincount(log.sizes))
        by_size = (log.firsts[log.sizes == size] + np.arange(size)[:, None] for size in sizes)
        self.blocks = [Block(results, self.cells[results]) for results in by_size]

    def cost(self, parameters: Floats) -> tuple[float, Floats]:
        """The negative log posterior, up to a constant, and its gradient."""
        cost = (self.prior * parameters / 2 - self.uses) @ parameters
        gradient = self.prior * parameters - self.uses
        for block, weight, left in self._draws(parameters):
            cost += np.log(left).sum()
            gradient += self._by_parameter(block.cells, weight * _running_sum(1 / left))
        return float(cost), gradient

    def evidence(self, parameters: Floats) -> tuple[Floats, Floats]:
        """For each result: how much better it was than expected, and how much it tells."""
        surprise, information = np.empty((2, len(self.cells)))
        for block, weight, left in self._draws(parameters):
            expected = weight * _running_sum(1 / left)
            surprise[block.results] = 1 - expected
            information[block.results] = expected - weight**2 * _running_sum(1 / left**2)
        return surprise, information

    def curvature(self, parameters: Floats) -> Floats:
        """The cost's second derivatives."""
        half = np.zeros(self.size**2)
        for block, weight, left in self._draws(parameters):
            skills, roles = np.divmod(block.cells, self.grid[1])
            effects = self.players + roles
            once, twice = _running_sum(1 / left), _running_sum(1 / left**2)
            for above, below in combinations_with_replacement(range(len(weight)), 2):
                bend = -weight[above] * weight[below] * twice[above]
                if above == below:
                    bend = (bend + weight[above] * once[above]) / 2
                for rows, columns in product((skills, effects), repeat=2):
                    np.add.at(half, rows[above] * self.size + columns[below], bend)
        square = half.reshape(self.size, self.size)
        curvature = square + square.T
        curvature[-1] = curvature[:, -1] = 0
        return curvature + np.diag(self.prior)

    def _draws(self, parameters: Floats) -> Iterator[tuple[Block, Floats, Floats]]:
        """Each result's weight, and the weight left in the draw for its place."""
        skills, effects = parameters[: self.players], np.append(parameters[self.players : -1], 0)
        weights = np.exp(np.add.outer(skills, effects)).ravel()
        for block in self.blocks:
            weight = weights[block.cells]
            yield block, weight, _running_sum(weight[::-1])[::-1]

    def _by_parameter(self, cells: Ints, values: Floats | None = None) -> Floats:
        """Adds values up, or counts. Having no role is not fitted, so it gets nothing."""
        weights = None if values is None else values.ravel()
        grid = np.bincount(cells.ravel(), weights, prod(self.grid)).reshape(self.grid)
        return np.concatenate([grid.sum(axis=1), grid.sum(axis=0)[:-1], [0.0]])


def _running_sum(rows: Floats) -> Floats:
    """As `np.cumsum(rows, axis=0)`, which is several times slower on a few long rows."""
    sums = rows.copy()
    for row in range(1, len(sums)):
        sums[row] += sums[row - 1]
    return sums
