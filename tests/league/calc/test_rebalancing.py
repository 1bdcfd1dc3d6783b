from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.calc.seating.rebalancing import Floor, smallest_rebalance

CLASSIC, POKER = (3, 7, 9), (4, 4, 4)


def floor_of(sizes, waiting=0, limits=CLASSIC, **more):
    """Players are numbered from 0, table by table, and then those waiting."""
    ids = count()
    tables = {number: list(islice(ids, size)) for number, size in enumerate(sizes, 1)}
    return Floor(tables, list(islice(ids, waiting)), *limits, **more)


@pytest.mark.parametrize(
    ("floor", "kind", "moves"),
    [
        (floor_of([5, 4], 1), "seat", {9: 2}),
        (floor_of([5, 4], 1, apart={(5, 9)}), "seat", {9: 1}),
        (floor_of([5, 4], 1, pins={9: 1}), "seat", {9: 1}),
        (floor_of([4, 4], 1, met_tonight={(0, 8)}), "seat", {8: 2}),
        (floor_of([7], 1), "split", {7: None, 6: None, 5: None, 4: None}),
        (floor_of([7], 1, pins={6: 1}), "split", {7: None, 5: None, 4: None, 3: None}),
        (floor_of([7], 1, has_spare_table=False), "seat", {7: 1}),
        (floor_of([7], 3), "open", {7: None, 8: None, 9: None}),
        (floor_of([5, 2]), "borrow", {4: 2}),
        (floor_of([5, 2], 1), "seat", {7: 2}),
        (floor_of([3, 2]), "merge", {3: 1, 4: 1}),
        (floor_of([5, 1]), "merge", {5: 1}),
        (floor_of([2, 4, 2], 0, POKER), "merge", {6: 1, 7: 1}),
        (floor_of([3, 3], 0, POKER), "borrow", {5: 1}),
        (floor_of([4, 3], 2, POKER), "seat", {7: 2}),
        (floor_of([4], 5, POKER), "open", {4: None, 5: None, 6: None, 7: None}),
        (floor_of([4, 4], 1, POKER, is_online=True, bots={7}), "replace_bot", {8: 2}),
        (floor_of([4], 1, POKER, is_online=True), "open", {4: None}),
    ],
)
def test_the_smallest_rebalance(floor, kind, moves):
    rebalance = smallest_rebalance(floor)
    assert (rebalance.kind, rebalance.moves) == (kind, moves)


@pytest.mark.parametrize(
    "floor", [floor_of([5, 4]), floor_of([4, 3], 0, POKER), floor_of([4], 3, POKER), floor_of([2])]
)
def test_no_rebalance_where_none_helps(floor):
    assert smallest_rebalance(floor) is None


@settings(max_examples=300, derandomize=True)
@given(st.sampled_from([CLASSIC, POKER]), st.integers(0, 9), st.data())
def test_rebalances_come_to_an_end_with_nobody_lost_and_few_idle(limits, waiting, data):
    fewest, _, most = limits
    sizes = data.draw(st.lists(st.integers(1, most), min_size=1, max_size=5))
    floor = floor_of(sizes, waiting, limits)
    for new in range(10, 40):
        if (rebalance := smallest_rebalance(floor)) is None:
            break
        tables = {n: [p for p in t if p not in rebalance.moves] for n, t in floor.tables.items()}
        for player, number in rebalance.moves.items():
            tables.setdefault(number or new, []).append(player)
        for player, number in rebalance.moves.items():
            # Nobody gets up only to wait at another table.
            assert (1 if player in floor.waiting else fewest) <= len(tables[number or new]) <= most
        left = [player for player in floor.waiting if player not in rebalance.moves]
        floor = Floor({n: table for n, table in tables.items() if table}, left, *limits)
    assert rebalance is None
    everyone = [*floor.waiting, *(p for table in floor.tables.values() for p in table)]
    assert sorted(everyone) == list(range(sum(sizes) + waiting))
    playing = sum(len(table) for table in floor.tables.values() if len(table) >= fewest)
    assert len(everyone) - playing < fewest
