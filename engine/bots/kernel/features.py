"""Describes a move by one cell in each of a few tables. The club sums the weights in them."""

from math import prod

from engine.bots.kernel.combos import gain
from engine.bots.kernel.outlook import (
    LARGEST_SET,
    LEADING,
    MOST_DANGER,
    STRONG_UP_TO,
    combo_danger,
    set_danger,
    tilt,
    weigh_group,
)
from engine.bots.kernel.plays import (
    EVERY_SUIT,
    PASS,
    SET,
    SUIT_BITS,
    cards_in,
    combo_cards,
    jokers_in,
    kind_of,
    rank_of,
    size_of,
    strength_of,
)
from engine.bots.kernel.primitives import count_bits, highest_bit
from engine.bots.kernel.records import PLAY, SOCIAL, Desk, Hand, Table
from engine.bots.kernel.tricks import ends_trick, jacks_back, locks, revolts, stack_after
from engine.cards import JOKER_RANK

# Two more values beside the dangers of a play.
CLEARING, PASSING = MOST_DANGER + 1, MOST_DANGER + 2
DANGERS = PASSING + 1

# Each table's shape. A value beyond the end of an axis counts as its last.
SHAPES = {
    # Following or not, strength, size, cards of the rank left.
    "set": (2, 14, 4, 3),
    # Following or not, kind, in the plan or not, gain.
    "combo": (2, 7, 2, 8),
    # Discarding or not, strength, cards of the rank, in the plan or not.
    "parting": (2, 14, 4, 2),
    # Role, danger, weak plays left, strong plays left.
    "balance": (4, DANGERS, 5, 4),
    # Role, danger, plays left that are not strong, rivals.
    "distance": (4, DANGERS, 7, 3),
    # Following or not, danger, size, the fewest cards that a rival holds, one rival or more.
    "threat": (2, DANGERS, 3, 5, 2),
    # Following or not, danger, cards of the next seat or of the one on the pile, rivals waiting.
    "neighbour": (2, DANGERS, 6, 3),
    # Following or not, danger, cards left, the fewest cards that a rival holds.
    "race": (2, DANGERS, 6, 4),
    # Following or not, lower groups held, size, plays left.
    "order": (2, 3, 4, 6),
    # Following or not, size, danger, the danger of the best other set of that size.
    "backing": (2, 3, DANGERS, 7),
    # Rise over the pile, smaller or equal or larger, the stack, unseen cards of the rank.
    "step": (5, 3, 4, 4),
    # Following or not, wild jokers, breaks the plan or not, plays left.
    "cost": (2, 3, 2, 5),
    # A revolution or a jack back or a lock, and how well it suits the hand.
    "effect": (3, 9),
}
# Cell 0 is in no table and weighs nothing.
NONE = 0
_SIZES = [prod(shape) for shape in SHAPES.values()]
CELLS = 1 + sum(_SIZES)
STARTS = {name: 1 + sum(_SIZES[:at]) for at, name in enumerate(SHAPES)}
# Each as its first cell and five axes.
(
    SETS, COMBOS, PARTINGS, BALANCE, DISTANCE, THREAT, NEIGHBOUR, RACE, ORDER, BACKING, STEP, COST,
    EFFECT,
) = [(STARTS[name], *shape, 1, 1, 1)[:6] for name, shape in SHAPES.items()]  # fmt: skip


def _cell(table: tuple[int, ...], a: int, b: int, c: int, d: int, e: int) -> int:
    cell = min(a, table[1] - 1)
    cell = cell * table[2] + min(b, table[2] - 1)
    cell = cell * table[3] + min(c, table[3] - 1)
    cell = cell * table[4] + min(d, table[4] - 1)
    return table[0] + cell * table[5] + min(e, table[5] - 1)


def _coarse(cards: int) -> int:
    """0 to 3 as they are, then 4 to 6, and more."""
    return min(cards, 4) + (cards > 6)


def cells_of(table: Table, hand: Hand, desk: Desk, seat: int, move: int) -> tuple[int, ...]:
    """The desk must hold the seat's survey."""
    rank, size, follows = rank_of(move), size_of(move), int(desk.role != LEADING)
    strength = strength_of(rank, table.is_reversed)
    breaks = int(hand.planned_cards != 0 and cards_in(move) & hand.planned_cards != 0)
    if table.phase != PLAY:
        is_discard = int(table.phase == SOCIAL)
        parting = _cell(PARTINGS, is_discard, strength, hand.counts[rank] - 1, breaks, 0)
        return parting, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE

    groups, weak, strong = desk.groups, desk.weak, desk.strong
    danger, kind, order, backing, step, cost, effect = PASSING, NONE, NONE, NONE, NONE, NONE, NONE
    if move != PASS:
        is_in_plan = _is_in_plan(hand, move)
        breaks -= is_in_plan
        groups, weak, strong = _left_after(table, hand, desk, move, is_in_plan)
        groups, weak = groups + 2 * breaks, weak + breaks
        if kind_of(move) == SET:
            danger = CLEARING if ends_trick(table, move) else set_danger(desk, rank, size)
            left = max(desk.loose[rank] - size, 0)
            kind = _cell(SETS, follows, strength, size - 1, left, 0)
            lower = count_bits(desk.strengths & (1 << strength) - 1)
            order = _cell(ORDER, follows, lower, size - 1, groups, 0)
            backing = _cell(BACKING, follows, size - 1, danger, _backing(table, desk, move), 0)
            step = _step(table, hand, move)
        else:
            danger = combo_danger(table, move)
            gained = max(gain(table, hand, 0, combo_cards(move)) + 10, 0) // 6
            kind = _cell(COMBOS, follows, kind_of(move), int(is_in_plan), gained, 0)
        cost = _cell(COST, follows, jokers_in(move), breaks, groups, 0)
        effect = _effect(table, hand, move)

    fewest, cards_left = _coarse(desk.fewest_cards) - 1, _coarse(table.counts[seat] - size)
    contested = size if move != PASS else size_of(table.pile)
    return (
        kind,
        _cell(BALANCE, desk.role, danger, weak, strong, 0),
        _cell(DISTANCE, desk.role, danger, max(groups - strong + 1, 0), desk.rivals - 1, 0),
        _cell(THREAT, follows, danger, contested - 1, fewest, desk.rivals - 1),
        _cell(NEIGHBOUR, follows, danger, _coarse(desk.neighbour_cards), desk.rivals_waiting, 0),
        _cell(RACE, follows, danger, cards_left, max(fewest - 1, 0), 0),
        order,
        backing,
        step,
        cost,
        effect,
    )


def _is_in_plan(hand: Hand, move: int) -> bool:
    is_in_plan = False
    for at in range(hand.plan_size):
        is_in_plan |= hand.plan[at] == move
    return is_in_plan


def _left_after(
    table: Table, hand: Hand, desk: Desk, play: int, is_in_plan: bool
) -> tuple[int, int, int]:
    """The plays left: in all, weak and strong."""
    left = desk.groups, desk.weak, desk.strong
    if is_in_plan:
        return left[0] - 1, left[1], left[2] - (combo_danger(table, play) <= STRONG_UP_TO)
    if jokers_in(play):
        left = _spend(table, desk, left, JOKER_RANK, jokers_in(play))
    if kind_of(play) == SET:
        return _spend(table, desk, left, rank_of(play), size_of(play) - jokers_in(play))
    cards = combo_cards(play) & ~hand.planned_cards
    for rank in range(JOKER_RANK):
        spent = count_bits(cards >> rank & EVERY_SUIT)
        if spent:
            left = _spend(table, desk, left, rank, spent)
    return left


def _spend(
    table: Table, desk: Desk, left: tuple[int, int, int], rank: int, cards: int
) -> tuple[int, int, int]:
    was = weigh_group(table, desk, rank, desk.loose[rank])
    now = weigh_group(table, desk, rank, desk.loose[rank] - cards)
    return left[0] - was[0] + now[0], left[1] - was[1] + now[1], left[2] - was[2] + now[2]


def _backing(table: Table, desk: Desk, play: int) -> int:
    """The danger of the best other set of its size, which might win the trick back."""
    strengths = desk.strengths
    while strengths:
        strength = highest_bit(strengths)
        strengths ^= 1 << strength
        rank = strength_of(strength, table.is_reversed)
        if desk.loose[rank] >= size_of(play) * (1 + (rank == rank_of(play))):
            return set_danger(desk, rank, size_of(play))
    return MOST_DANGER + 1


def _step(table: Table, hand: Hand, play: int) -> int:
    rank, pile = rank_of(play), table.pile
    rise, sizes = 4, 0
    if pile != PASS:
        rise = min(abs(rank - rank_of(pile)), 3)
        sizes = 1 + (size_of(play) > size_of(pile)) - (size_of(play) < size_of(pile))
    unseen = max(table.unplayed[rank] - hand.counts[rank], 0)
    return _cell(STEP, rise, sizes, stack_after(table, play) % LARGEST_SET, unseen, 0)


def _effect(table: Table, hand: Hand, play: int) -> int:
    if revolts(table, play) != jacks_back(table, play):
        suits_hand = max(tilt(table, hand, rank_of(play)) + 27, 0) // 6
        return _cell(EFFECT, int(jacks_back(table, play)), suits_hand, 0, 0, 0)
    if locks(table, play):
        # The best card held of one of the locked suits.
        suit = hand.cards >> highest_bit(cards_in(play)) // SUIT_BITS * SUIT_BITS
        best = 0
        for rank in range(JOKER_RANK):
            if suit >> rank & 1:
                best = max(best, strength_of(rank, table.is_reversed))
        return _cell(EFFECT, 2, max(best - 4, 0), 0, 0, 0)
    return NONE
