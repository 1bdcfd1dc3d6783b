"""What may be played on a pile, and what a play does to it: `engine.tricks`, on numbers."""

from engine.bots.kernel.plays import (
    JOKER,
    PASS,
    RUN,
    SET,
    SPADES,
    TALLY_BITS,
    THREE_OF_SPADES,
    TWO_OF_SPADES,
    count_in,
    five_order,
    jokers_in,
    kind_of,
    rank_of,
    single,
    size_of,
    strength_of,
    suits_in,
    tally_in_both,
    tally_of,
    tally_size,
    top_rank,
)
from engine.bots.kernel.primitives import highest_bit
from engine.bots.kernel.records import Table
from engine.cards import EIGHT, JACK, JOKER_RANK, TWO
from engine.tricks import FOUR

LONE_JOKER = single(JOKER)
LONE_THREE_OF_SPADES = single(THREE_OF_SPADES)
LONE_TWO_OF_SPADES = single(TWO_OF_SPADES)


def follows(table: Table, play: int) -> bool:
    """Whether it may be played on the pile in turn, other than as a jump."""
    if table.must_match and not is_equal(table, play):
        return False
    if _is_three_on_joker(table, play):
        return True
    if table.locked_suits and size_of(play) == tally_size(table.locked_suits):
        suits = suits_in(play)
        if tally_in_both(suits, table.locked_suits) != suits:
            return False
    return _beats(table, play)


def _beats(table: Table, play: int) -> bool:
    pile = table.pile
    if play == LONE_JOKER and not table.wild_jokers:
        return True
    if kind_of(play) == SET and kind_of(pile) == SET:
        return _set_beats(table, play)
    if size_of(play) != size_of(pile) or kind_of(play) == SET or kind_of(pile) == SET:
        return False
    if kind_of(play) == RUN:
        return _rise(table, play) > 0
    return five_order(play) > five_order(pile)


def _set_beats(table: Table, play: int) -> bool:
    pile, rank, top = table.pile, rank_of(play), top_rank(table.is_reversed)
    rise, more = _rise(table, play), size_of(play) - size_of(pile)
    if rise < 0 or rank_of(pile) == JOKER_RANK:
        return False
    if table.power_twos and rank_of(pile) == top and rank != JOKER_RANK:
        return False
    if more > 0:
        return table.bigger_sets
    if more == 0:
        return rise > 0 or table.equal_follows or _tie_break(table, play) > _tie_break(table, pile)
    clears_any_set = table.twos_clear_any_set and size_of(play) == 1
    return rise > 0 and rank == top and (clears_any_set or (table.power_twos and more == -1))


def _rise(table: Table, play: int) -> int:
    mine = strength_of(rank_of(play), table.is_reversed)
    return mine - strength_of(rank_of(table.pile), table.is_reversed)


def _tie_break(table: Table, play: int) -> int:
    if table.top_spade and rank_of(play) == TWO and tally_of(suits_in(play), SPADES):
        return SPADES + 1
    return highest_bit(suits_in(play)) // TALLY_BITS if table.suits_rank else 0


def _is_three_on_joker(table: Table, play: int) -> bool:
    return table.spade_three and play == LONE_THREE_OF_SPADES and table.pile == LONE_JOKER


def _is_on_its_rank(table: Table, play: int) -> bool:
    are_sets = table.pile != PASS and kind_of(play) == SET and kind_of(table.pile) == SET
    return are_sets and rank_of(play) == rank_of(table.pile)


def is_equal(table: Table, play: int) -> bool:
    return _is_on_its_rank(table, play) and size_of(play) == size_of(table.pile)


def cards_to_jump(table: Table) -> int:
    """How many natural cards of the pile's rank jump in; 0 if none do."""
    may_jump = table.jump_in and table.stack > 0 and rank_of(table.pile) != JOKER_RANK
    return FOUR - table.stack if may_jump else 0


def is_jump(table: Table, play: int) -> bool:
    is_the_count = size_of(play) == cards_to_jump(table) and not jokers_in(play)
    return is_the_count and _is_on_its_rank(table, play)


def stack_after(table: Table, play: int) -> int:
    if not table.four_clears or kind_of(play) != SET:
        return 0
    return size_of(play) + (table.stack if _is_on_its_rank(table, play) else 0)


def ends_trick(table: Table, play: int) -> bool:
    rank = rank_of(play)
    return kind_of(play) == SET and (
        stack_after(table, play) >= FOUR
        or (table.eights_clear and rank == EIGHT)
        or (table.twos_clear and rank == top_rank(table.is_reversed))
        or (play == LONE_JOKER and not table.wild_jokers)
        or (table.top_spade and play == LONE_TWO_OF_SPADES)
        or _is_three_on_joker(table, play)
    )


def revolts(table: Table, play: int) -> bool:
    return table.revolution and kind_of(play) == SET and size_of(play) == FOUR


def jacks_back(table: Table, play: int) -> bool:
    return table.jack_back and kind_of(play) == SET and rank_of(play) == JACK


def locks(table: Table, play: int) -> bool:
    if not table.suit_lock or table.locked_suits or table.pile == PASS:
        return False
    has_joker = jokers_in(play) + jokers_in(table.pile) > 0
    return suits_in(play) == suits_in(table.pile) and not has_joker


def is_foul(table: Table, play: int) -> bool:
    """Were it somebody's last play."""
    return table.foul_finish and (
        jokers_in(play) + count_in(play, top_rank(table.is_reversed)) > 0
        or (table.eights_clear and kind_of(play) == SET and rank_of(play) == EIGHT)
        or (table.spade_three and play == LONE_THREE_OF_SPADES)
    )


def put_on_pile(table: Table, play: int) -> None:
    if locks(table, play):
        table.locked_suits = suits_in(play)
    table.must_match = table.equal_or_pass and is_equal(table, play)
    table.stack = stack_after(table, play)
    table.in_revolution ^= revolts(table, play)
    table.is_reversed ^= revolts(table, play) != jacks_back(table, play)
    table.pile = play


def sweep(table: Table) -> None:
    table.pile = table.locked_suits = table.stack = 0
    table.passed = table.excused = table.climbers = 0
    table.must_match = False
    table.is_reversed = table.in_revolution
