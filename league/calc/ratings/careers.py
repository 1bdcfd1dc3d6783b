"""What each player has done over all their deals: roles, escapes and streaks."""

import numpy as np
from numpy.typing import NDArray

from engine.roles import Role
from league.calc.ratings.career import Career
from league.calc.ratings.deal_log import ROLES, DealLog, Ints

TOP, BOTTOM = ROLES.index(Role.PRESIDENT), ROLES.index(Role.ASSHOLE)


def careers(log: DealLog) -> dict[int, Career]:
    return {player: _career(log, results) for player, results in log.by_player.items()}


def _career(log: DealLog, results: Ints) -> Career:
    deals, roles, started = log.deals[results], log.roles[results], log.starting_roles[results]
    won, lost = roles == TOP, roles == BOTTOM
    follows = (np.diff(deals, prepend=-2) == 1) & (np.diff(log.tables[deals], prepend=-1) == 0)
    clean_runs = _runs(~lost, np.ones_like(lost))
    nights, night_of = np.unique(log.nights[deals], return_inverse=True)
    return Career(
        nights=len(nights),
        roles=np.bincount(roles, minlength=len(ROLES)).tolist(),
        starts_on_top=int(np.sum(started == TOP)),
        stays_on_top=int(np.sum(won[started == TOP])),
        starts_at_bottom=int(np.sum(started == BOTTOM)),
        escapes=int(np.sum(~lost[started == BOTTOM])),
        leaps=int(np.sum(won[started == BOTTOM])),
        longest_reign=int(_runs(won, follows).max()),
        longest_slump=int(_runs(lost, follows).max()),
        longest_clean_run=int(clean_runs.max()),
        clean_run=int(clean_runs[-1]),
        most_wins_in_a_night=int(np.bincount(night_of, won).max()),
    )


def _runs(holds: NDArray[np.bool_], follows: NDArray[np.bool_]) -> Ints:
    """For how many steps in a row it has held at each. A step that does not follow starts anew."""
    steps = np.arange(1, len(holds) + 1)
    breaks = np.where(holds, np.where(follows, 0, steps - 1), steps)
    return steps - np.maximum.accumulate(breaks)
