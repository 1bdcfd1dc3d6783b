"""Sizes up a hand against the cards unseen, and the table, before its moves are scored."""

from engine.bots.kernel.plays import (
    EVERY_SUIT,
    FLUSH,
    FULL_HOUSE,
    PASS,
    RUN,
    STRAIGHT,
    TALLY_BITS,
    kind_of,
    rank_of,
    size_of,
    strength_of,
    top_rank,
)
from engine.bots.kernel.primitives import count_bits, highest_bit, lowest_bit
from engine.bots.kernel.records import Desk, Hand, Table
from engine.bots.kernel.turns import first_from
from engine.cards import EIGHT, JACK, JOKER_RANK, TWO

# Roles.
LEADING, FOLLOWING, FOLLOWING_LAST, OUT_OF_TURN = range(4)
# A play's danger of being beaten runs from 0, for none, up to the most.
MOST_DANGER = 5
STRONG_UP_TO = 1
WEAK_FROM = 4
LARGEST_SET = 4
# One in the byte of each size of set but the single.
EVERY_LARGER_SET = 0x01010100


def survey(table: Table, hand: Hand, desk: Desk, seat: int) -> None:
    _survey_rivals(table, desk, seat)
    desk.groups = desk.weak = desk.strong = desk.strengths = 0
    jokers = max(table.unplayed[JOKER_RANK] - hand.counts[JOKER_RANK], 0)
    above = 0
    for strength in range(JOKER_RANK, -1, -1):
        rank = strength_of(strength, table.is_reversed)
        own = _threat(table, strength, table.unplayed[rank] - hand.counts[rank], jokers)
        desk.threats[rank] = above + own if table.equal_follows and strength < TWO else above
        above += own
        desk.loose[rank] = hand.counts[rank] - count_bits(hand.planned_cards >> rank & EVERY_SUIT)
        if desk.loose[rank]:
            groups, weak, strong = weigh_group(table, desk, rank, desk.loose[rank])
            desk.groups += groups
            desk.weak += weak
            desk.strong += strong
            desk.strengths |= 1 << strength
    for at in range(hand.plan_size):
        desk.groups += 1
        desk.strong += combo_danger(table, hand.plan[at]) <= STRONG_UP_TO
    desk.work += 2


def _survey_rivals(table: Table, desk: Desk, seat: int) -> None:
    rivals = table.holders & ~(1 << seat)
    desk.rivals = count_bits(rivals)
    desk.rivals_waiting = count_bits(table.waiting & rivals)
    if table.pile == PASS:
        desk.role = LEADING
        desk.neighbour_cards = table.counts[first_from(rivals, seat)] if rivals else 0
    else:
        in_turn = FOLLOWING if desk.rivals_waiting else FOLLOWING_LAST
        desk.role = in_turn if seat == table.turn else OUT_OF_TURN
        desk.neighbour_cards = table.counts[table.lead]
    desk.fewest_cards = table.counts[lowest_bit(rivals)] if rivals else 0
    while rivals:
        desk.fewest_cards = min(desk.fewest_cards, table.counts[lowest_bit(rivals)])
        rivals &= rivals - 1


def _threat(table: Table, strength: int, unseen: int, jokers: int) -> int:
    """In a byte for each size of set, the ways in which so many unseen cards beat a lower one."""
    if unseen <= 0:
        return 0
    reach = unseen
    if strength == JOKER_RANK:
        reach = unseen if table.wild_jokers else LARGEST_SET
    elif strength == TWO and table.twos_clear_any_set:
        reach = LARGEST_SET
    else:
        reach += (jokers > 0 and table.wild_jokers) + (strength == TWO and table.power_twos)
    sets = EVERY_LARGER_SET & (1 << min(reach, LARGEST_SET) * TALLY_BITS) - 1
    # Cards to spare make it likelier that one hand holds the set.
    return min(unseen, 8) + sets + (sets >> TALLY_BITS & EVERY_LARGER_SET)


def set_danger(desk: Desk, rank: int, size: int) -> int:
    ways = desk.threats[rank] >> (min(size, LARGEST_SET) - 1) * TALLY_BITS & 255
    if size > 2:
        ways = (ways + 1) // 2
    # 0, 1, 2 to 3, 4 to 7, 8 to 15, and more.
    return min(highest_bit(2 * ways + 1), MOST_DANGER)


def combo_danger(table: Table, play: int) -> int:
    kind, is_low = kind_of(play), strength_of(rank_of(play), table.is_reversed) < JACK
    if kind == RUN:
        return is_low + (size_of(play) == 3)
    if kind == STRAIGHT:
        return 3 + is_low
    if kind == FLUSH:
        return 2 + (rank_of(play) < TWO)
    return 1 + (rank_of(play) < EIGHT) if kind == FULL_HOUSE else 0


def weigh_group(table: Table, desk: Desk, rank: int, count: int) -> tuple[int, int, int]:
    """So many cards of a rank, as plays: in all, weak and strong. Each top card is a strong one."""
    if count <= 0:
        return 0, 0, 0
    if rank == JOKER_RANK or rank == top_rank(table.is_reversed):
        return 1, 0, count
    if table.eights_clear and rank == EIGHT:
        return 1, 0, 1
    danger = set_danger(desk, rank, min(count, table.max_set))
    return 1 + (count > table.max_set), int(danger >= WEAK_FROM), int(danger <= STRONG_UP_TO)


def tilt(table: Table, hand: Hand, spent_rank: int) -> int:
    """How much stronger the hand's other cards would be, were the ranks flipped."""
    total = 0
    for rank in range(JOKER_RANK):
        if rank != spent_rank:
            total += hand.counts[rank] * (TWO - 2 * strength_of(rank, table.is_reversed))
    return total
