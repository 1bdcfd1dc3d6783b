"""Whose turn it is and what follows a move: `engine.deal`, on numbers. It sees no hand."""

from engine.bots.kernel.plays import PASS, SET, count_in, jokers_in, kind_of, rank_of, size_of
from engine.bots.kernel.primitives import count_bits, lowest_bit
from engine.bots.kernel.records import EXCHANGE, NO_CARD, NOBODY, OVER, PLAY, SOCIAL, Table
from engine.bots.kernel.tricks import ends_trick, is_equal, is_foul, put_on_pile, sweep
from engine.cards import ACE, JOKER_RANK


def first_from(seats: int, seat: int) -> int:
    """The first of a mask of seats, going clockwise from this one."""
    onwards = seats >> seat << seat
    return lowest_bit(onwards if onwards else seats)


def advance(table: Table, seat: int, move: int) -> None:
    """The move must be legal."""
    last = seat
    if table.phase == EXCHANGE:
        _give(table, seat)
    elif table.phase == SOCIAL:
        table.waiting &= ~(1 << seat)
        _shed(table, seat, 1, False)
    elif move == PASS:
        _pass(table, seat)
    else:
        last = _play(table, seat, move)
    move_on(table, last)


def _give(table: Table, seat: int) -> None:
    table.gives_left -= 1
    table.counts[seat] -= 1
    taker = table.takers[table.gives_left]
    table.counts[taker] += table.holders >> taker & 1


def _pass(table: Table, seat: int) -> None:
    table.waiting &= ~(1 << seat)
    table.passed |= 1 << seat
    if table.must_match:
        table.excused |= 1 << seat
        table.must_match = False
    _stop_climbing(table)


def _play(table: Table, seat: int, play: int) -> int:
    """Returns the seat that the turn moves on from."""
    is_lead, clears, fouls = table.pile == PASS, ends_trick(table, play), is_foul(table, play)
    skips = table.equal_skips and is_equal(table, play)
    if table.social:
        _climb(table, seat, play)
    put_on_pile(table, play)
    _count_played(table, play)
    table.lead, table.opener = seat, NO_CARD
    _shed(table, seat, size_of(play), fouls)

    table.passed = 0 if table.open_trick else table.passed & ~table.excused
    table.excused = 0
    due = table.waiting if table.once_around and not is_lead else table.holders & ~table.passed
    table.waiting = 0 if clears else due & ~(1 << seat)
    if skips and table.waiting:
        seat = first_from(table.waiting, seat)
        table.waiting &= ~(1 << seat)
        _stop_climbing(table)
    return seat


def _count_played(table: Table, play: int) -> None:
    table.unplayed[JOKER_RANK] -= jokers_in(play)
    if kind_of(play) == SET:
        table.unplayed[rank_of(play)] -= size_of(play) - jokers_in(play)
    else:
        for rank in range(JOKER_RANK):
            table.unplayed[rank] -= count_in(play, rank)


def _is_social(table: Table) -> bool:
    return table.climbers == (1 << table.players) - 1


def _stop_climbing(table: Table) -> None:
    if not _is_social(table):
        table.climbers = 0


def _climb(table: Table, seat: int, play: int) -> None:
    may_climb = kind_of(play) == SET and rank_of(play) <= ACE and not table.climbers >> seat & 1
    is_one_up = table.climbers != 0 and rank_of(play) == rank_of(table.pile) + 1
    if table.pile == PASS:
        table.trick_leader = seat
    if may_climb and (table.pile == PASS or is_one_up):
        table.climbers |= 1 << seat
    else:
        _stop_climbing(table)


def _shed(table: Table, seat: int, cards: int, fouls: bool) -> None:
    table.counts[seat] -= cards
    if table.counts[seat]:
        return
    if fouls:
        drop(table, seat)
        return
    table.holders &= ~(1 << seat)
    table.places[seat] = table.highest_free_place
    table.highest_free_place += 1
    if table.places[seat] == 1 and table.may_fall != NOBODY and table.counts[table.may_fall]:
        drop(table, table.may_fall)


def drop(table: Table, seat: int) -> None:
    """To the lowest place still free."""
    table.counts[seat] = 0
    table.holders &= ~(1 << seat)
    table.waiting &= ~(1 << seat)
    table.places[seat] = table.lowest_free_place
    table.lowest_free_place -= 1


def move_on(table: Table, last: int) -> None:
    if table.gives_left:
        table.turn = table.givers[table.gives_left - 1]
    elif count_bits(table.holders) <= 1:
        if table.holders:
            table.places[lowest_bit(table.holders)] = table.highest_free_place
        table.phase, table.turn = OVER, NOBODY
    elif table.waiting:
        table.turn = first_from(table.waiting, last)
    elif _is_social(table):
        sweep(table)
        table.phase, table.waiting = SOCIAL, table.holders
        table.turn = first_from(table.holders, table.trick_leader)
    else:
        sweep(table)
        table.turn = table.lead = first_from(table.holders, table.lead)
        table.phase, table.waiting = PLAY, 1 << table.turn
