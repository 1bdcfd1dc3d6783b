"""Every deal of a league in the order played, as flat arrays, which ratings and careers read."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.roles import Role, role_for
from engine.rules import MOST_PLAYERS

Ints = NDArray[np.int64]

# A role is its index here.
ROLES = tuple(Role)
NO_ROLE = len(ROLES)
_PLACES = range(MOST_PLAYERS + 1)
_ROLE_BY_SIZE_AND_PLACE = np.array(
    [
        [ROLES.index(role_for(place, size)) if 0 < place <= size else NO_ROLE for place in _PLACES]
        for size in _PLACES
    ]
)


@dataclass(frozen=True)
class DealLog:
    """A result is one player in one deal. Results run deal by deal, from first place to last."""

    # One for each deal. Nights are numbered in the order played.
    sizes: Ints
    tables: Ints
    nights: Ints
    # One for each result. A starting place of 0 is none.
    player_ids: Ints
    starting_places: Ints

    @cached_property
    def ids(self) -> Ints:
        """Everyone who played, once each."""
        return np.flatnonzero(np.bincount(self.player_ids))

    @cached_property
    def players(self) -> Ints:
        """Each result's index in `ids`."""
        return (np.cumsum(np.bincount(self.player_ids) > 0) - 1)[self.player_ids]

    @cached_property
    def deals(self) -> Ints:
        """Each result's deal."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @cached_property
    def firsts(self) -> Ints:
        """Each deal's first result."""
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def starting_roles(self) -> Ints:
        return _ROLE_BY_SIZE_AND_PLACE[self.sizes[self.deals], self.starting_places]

    @cached_property
    def roles(self) -> Ints:
        places = np.arange(len(self.deals)) - self.firsts[self.deals] + 1
        return _ROLE_BY_SIZE_AND_PLACE[self.sizes[self.deals], places]

    @cached_property
    def by_player(self) -> dict[int, Ints]:
        """Each player's results, in the order played."""
        # NumPy sorts narrow integers by radix, several times faster.
        grouped = np.argsort(self.players.astype(np.min_scalar_type(len(self.ids))), kind="stable")
        ends = np.cumsum(np.bincount(self.players))
        return dict(zip(self.ids.tolist(), np.split(grouped, ends), strict=False))
