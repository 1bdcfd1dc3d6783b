"""The arithmetic of a cut: its tiers, its ties and seeded seats. Players are ids here."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

# Players from best to worst. Those in one tier are tied.
Tiers = list[list[int]]
# The organizer's decisions, as pairs of who goes ahead of whom.
Rulings = Set[tuple[int, int]]


@dataclass(frozen=True)
class Tie:
    """More players are level than there are places left."""

    players: list[int]
    places: int


@dataclass(frozen=True)
class Cut:
    # Best first. It lacks the places that hang on a tie.
    through: list[int]
    ties: list[Tie] = field(default_factory=list)

    @property
    def undecided(self) -> set[int]:
        return {player for tie in self.ties for player in tie.players}


def tiers_by(players: Iterable[int], key: Callable[[int], Any]) -> Tiers:
    """Lowest key first. Within a tier, players keep their order."""
    return [list(tier) for _, tier in groupby(sorted(players, key=key), key)]


def flat(tiers: Tiers) -> list[int]:
    return [player for tier in tiers for player in tier]


def without(tiers: Tiers, gone: Set[int]) -> Tiers:
    return [left for tier in tiers if (left := [p for p in tier if p not in gone])]


def ranks(tiers: Tiers) -> dict[int, int]:
    """Tied players share a rank: 1, 2, 2, 4."""
    found: dict[int, int] = {}
    for tier in tiers:
        found |= dict.fromkeys(tier, len(found) + 1)
    return found


def ruled(tiers: Tiers, rulings: Rulings) -> Tiers:
    """Splits a tie only where everyone above the split was put ahead of everyone below it."""
    return [part for tier in tiers for part in _split(tier, rulings)] if rulings else tiers


def _split(tied: list[int], rulings: Rulings) -> Tiers:
    order = sorted(tied, key=lambda player: -sum((player, other) in rulings for other in tied))
    for at in range(1, len(order)):
        if all((one, other) in rulings for one in order[:at] for other in order[at:]):
            above = set(order[:at])
            return [[p for p in tied if p in above], *_split(without([tied], above)[0], rulings)]
    return [tied]


def top(tiers: Tiers, places: int) -> Cut:
    through: list[int] = []
    for tier in tiers:
        if (left := places - len(through)) < len(tier):
            return Cut(through, [Tie(tier, left)] if left else [])
        through += tier
    return Cut(through)


def across_tables(tables: Sequence[Tiers], merit: Callable[[int], Any]) -> Tiers:
    """Every table's winner, then every runner-up, and so on; among equals, lowest `merit` first."""
    place = {player: rank for table in tables for player, rank in ranks(table).items()}
    return tiers_by(place, lambda player: (place[player], merit(player)))


def top_of_each(tables: Sequence[Tiers], overall: Tiers, places: int) -> Cut:
    """Each table sends on as many as the others. Places left over go to the best of the rest."""
    cuts = [top(table, places // len(tables)) for table in tables]
    if ties := [tie for cut in cuts for tie in cut.ties]:
        sure = {player for cut in cuts for player in cut.through}
        return Cut([player for player in flat(overall) if player in sure], ties)
    return top(overall, places)


def snake(seeded: Sequence[int], tables: int) -> list[list[int]]:
    """Deals the seeds out along the tables and back: 1, 4, 5, 8 against 2, 3, 6, 7."""
    seating: list[list[int]] = [[] for _ in range(tables)]
    for index, player in enumerate(seeded):
        lap, step = divmod(index, tables)
        seating[-1 - step if lap % 2 else step].append(player)
    return seating
