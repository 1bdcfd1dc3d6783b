"""The fewest moves that set a round right when people have come or gone in the middle of it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from league.calc.seating.problem import Pair


class Kind(StrEnum):
    SEAT = "seat"
    REPLACE_BOT = "replace_bot"
    OPEN = "open"
    SPLIT = "split"
    BORROW = "borrow"
    MERGE = "merge"


@dataclass(frozen=True)
class Rebalance:
    kind: Kind
    # Each player who moves, and the number of their new table. None is a table to be opened.
    moves: Mapping[int, int | None]
    # The table that is split, or merged away.
    source: int | None = None

    @property
    def key(self) -> str:
        """The same for the same moves, so that a tap can name what it agreed to."""
        return " ".join(f"{player}:{table or 'new'}" for player, table in self.moves.items())


@dataclass(frozen=True)
class Floor:
    """The tables that still have deals to play, by number, each in order of arrival."""

    tables: Mapping[int, Sequence[int]]
    # Without a seat, the first in line first.
    waiting: Sequence[int]
    fewest: int
    # A table with more than this is better split.
    comfortable: int
    most: int
    has_spare_table: bool = True
    is_online: bool = False
    bots: Collection[int] = ()
    pins: Mapping[int, int] = field(default_factory=dict)
    apart: Collection[Pair] = ()
    met_tonight: Collection[Pair] = ()

    def with_room(self, limit: int) -> list[int]:
        return [number for number, table in self.tables.items() if len(table) < limit]

    def objections(self, player: int, number: int | None, mates: Sequence[int]) -> int:
        """How many of the organizer's wishes it goes against to seat the player there."""
        kept_from = sum(_pair_in(self.apart, player, mate) for mate in mates)
        return kept_from + (self.pins.get(player, number) != number)

    def repeats(self, player: int, mates: Sequence[int]) -> int:
        return sum(_pair_in(self.met_tonight, player, mate) for mate in mates)


def smallest_rebalance(floor: Floor) -> Rebalance | None:
    """A table that cannot play comes first, then those without a seat, then a crowded table."""
    if not floor.tables:
        return None
    if floor.is_online:
        return _seat_online(floor) if floor.waiting else None
    short = sorted(floor.with_room(floor.fewest), key=lambda number: -len(floor.tables[number]))
    for number in short:
        rebalances = list(filter(None, (_merge(floor, number), _fill(floor, number))))
        if rebalances:
            return min(rebalances, key=lambda rebalance: _upheaval(floor, rebalance))
    if floor.waiting:
        return _seat_in_person(floor)
    largest = max(floor.tables, key=lambda number: len(floor.tables[number]))
    return _split(floor, largest, []) if len(floor.tables[largest]) > floor.comfortable else None


def _upheaval(floor: Floor, rebalance: Rebalance) -> tuple[int, ...]:
    """Whether it crowds a table, how many must get up, and whether it seats nobody new."""
    targets = [number for number in rebalance.moves.values() if number]
    crowds = any(
        len(floor.tables[number]) + targets.count(number) > floor.comfortable for number in targets
    )
    got_up = [player for player in rebalance.moves if player not in floor.waiting]
    return crowds, len(got_up), len(got_up) == len(rebalance.moves), max(targets)


def _fill(floor: Floor, number: int) -> Rebalance | None:
    """From those waiting, then from tables that can spare a player or cannot play anyway."""
    tables = {other: list(table) for other, table in floor.tables.items()}
    own, waiting = tables.pop(number), list(floor.waiting)
    stuck = [other for other, table in tables.items() if len(table) < floor.fewest]
    moves: dict[int, int | None] = {}
    while len(own) < floor.fewest:
        donors = [tables[other] for other in stuck if tables[other]]
        donors = donors or [table for table in tables.values() if len(table) > floor.fewest]
        donors.sort(key=lambda table: len(table) if len(table) < floor.fewest else -len(table))
        # The last to arrive at a table has the least to lose by leaving it.
        offers = [(p, waiting) for p in waiting] or [(p, t) for t in donors for p in t[::-1]]
        if not offers:
            return None
        player, source = min(offers, key=lambda offer: floor.objections(offer[0], number, own))
        source.remove(player)
        own.append(player)
        moves[player] = number
    if moves.keys() <= set(floor.waiting):
        return Rebalance(Kind.SEAT, moves)
    emptied = [other for other in stuck if moves.keys() == set(floor.tables[other])]
    return Rebalance(Kind.MERGE, moves, emptied[0]) if emptied else Rebalance(Kind.BORROW, moves)


def _merge(floor: Floor, number: int) -> Rebalance | None:
    """Its players go to one table together if they fit, and otherwise wherever there is room."""
    tables = {other: list(table) for other, table in floor.tables.items()}
    movers = tables.pop(number)
    hosts = [
        other
        for other, table in tables.items()
        if floor.fewest <= len(table) + len(movers) <= floor.comfortable
        and not any(_pair_in(floor.apart, mover, mate) for mover in movers for mate in table)
    ]
    if hosts:
        host = min(hosts, key=lambda other: len(tables[other]))
        return Rebalance(Kind.MERGE, dict.fromkeys(movers, host), number)
    moves: dict[int, int | None] = {}
    for player in movers:
        with_room = {n: t for n, t in tables.items() if floor.fewest <= len(t) < floor.most}
        if not with_room:
            return None
        moves[player] = host = _best_table(floor, player, with_room)
        tables[host].append(player)
    return Rebalance(Kind.MERGE, moves, number)


def _seat_in_person(floor: Floor) -> Rebalance | None:
    spare = sum(max(0, floor.comfortable - len(table)) for table in floor.tables.values())
    if floor.has_spare_table and len(floor.waiting) >= max(floor.fewest, spare + 1):
        return Rebalance(Kind.OPEN, dict.fromkeys(floor.waiting[: floor.comfortable]))
    if roomy := floor.with_room(floor.comfortable):
        return _seat(floor, roomy)
    largest = max(floor.tables, key=lambda number: len(floor.tables[number]))
    split = _split(floor, largest, floor.waiting)
    legal = floor.with_room(floor.most)
    return split or (_seat(floor, legal) if legal else None)


def _seat_online(floor: Floor) -> Rebalance:
    """Nobody waits online, and nobody who is playing is moved."""
    if roomy := floor.with_room(floor.comfortable):
        return _seat(floor, roomy)
    if with_bots := [n for n, table in floor.tables.items() if any(p in floor.bots for p in table)]:
        return Rebalance(Kind.REPLACE_BOT, _seat(floor, with_bots).moves)
    legal = floor.with_room(floor.most)
    if legal and len(floor.waiting) < floor.fewest:
        return _seat(floor, legal)
    return Rebalance(Kind.OPEN, dict.fromkeys(floor.waiting[: floor.comfortable]))


def _seat(floor: Floor, numbers: list[int]) -> Rebalance:
    player = floor.waiting[0]
    people = {n: [p for p in floor.tables[n] if p not in floor.bots] for n in numbers}
    return Rebalance(Kind.SEAT, {player: _best_table(floor, player, people)})


def _best_table(floor: Floor, player: int, tables: Mapping[int, Sequence[int]]) -> int:
    def drawbacks(number: int) -> tuple[int, ...]:
        mates = tables[number]
        return floor.objections(player, number, mates), len(mates), floor.repeats(player, mates)

    return min(tables, key=drawbacks)


def _split(floor: Floor, number: int, newcomers: Sequence[int]) -> Rebalance | None:
    staying, leaving = list(floor.tables[number]), list(newcomers)
    half = (len(staying) + len(leaving)) // 2
    if not floor.has_spare_table or half < floor.fewest:
        return None
    while len(leaving) < half:
        player = min(
            reversed(staying),
            key=lambda p: floor.objections(p, None, leaving) - floor.objections(p, number, staying),
        )
        staying.remove(player)
        leaving.append(player)
    return Rebalance(Kind.SPLIT, dict.fromkeys(leaving), number)


def _pair_in(pairs: Collection[Pair], a: int, b: int) -> bool:
    return (a, b) in pairs or (b, a) in pairs
