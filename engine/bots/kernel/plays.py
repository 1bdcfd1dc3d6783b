"""Cards and plays, each written as one number.

A *card* is 16 × suit + rank, and a joker is the club of its own rank. A *mask* of cards has the
bit of each, so 16 bits of it are a suit. A *tally* of suits has a byte for each suit's count.
A *combo* is a run or a five-card hand. A card that is given or discarded is written as a single.
"""

from engine.bots.kernel.primitives import count_bits, highest_bit, lowest_bit
from engine.bots.kernel.records import Table
from engine.cards import ACE, JOKER_RANK, THREE, TWO
from engine.plays import Kind

SET, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH, RUN = map(int, Kind)
PASS = 0

SUITS = 4
SPADES = 3
SUIT_BITS = 16
TALLY_BITS = 8
CARD_BITS = 6
JOKER = JOKER_RANK
TWO_OF_SPADES = SPADES * SUIT_BITS + TWO
THREE_OF_SPADES = SPADES * SUIT_BITS + THREE
NATURAL_RANKS = (1 << JOKER_RANK) - 1
# The mask of the four 3s. Shifted up, it is that of any rank.
EVERY_SUIT = sum(1 << suit * SUIT_BITS for suit in range(SUITS))

# A play's parts, from its lowest bit: size, rank, kind, wild jokers and detail. The detail is a
# set's tally of suits, a run's ranks and suit, or a five-card hand's cards and then its order.
RANK_AT, KIND_AT, JOKERS_AT, DETAIL_AT = 4, 8, 11, 15
ORDER_AT = DETAIL_AT + 5 * CARD_BITS
# Each straight's ranks as a mask, and the rank that it runs up to. The last is J-Q-K-A-2.
STRAIGHTS = (0b111 | 1 << ACE | 1 << TWO, 0b1111 | 1 << TWO, *[0b11111 << low for low in range(9)])
LOWEST_STRAIGHT_TOP = 2


def size_of(play: int) -> int:
    return play & 15


def rank_of(play: int) -> int:
    return play >> RANK_AT & 15


def kind_of(play: int) -> int:
    return play >> KIND_AT & 7


def jokers_in(play: int) -> int:
    return play >> JOKERS_AT & 15


def shape_of(play: int) -> int:
    """The same for plays that differ only by suit, or by a five-card hand's lesser cards."""
    return play & (1 << DETAIL_AT) - 1


def _play(kind: int, rank: int, size: int, jokers: int, detail: int) -> int:
    return size | rank << RANK_AT | kind << KIND_AT | jokers << JOKERS_AT | detail << DETAIL_AT


def set_of(rank: int, suits: int, jokers: int) -> int:
    return _play(SET, rank, tally_size(suits) + jokers, jokers, suits)


def single(card: int) -> int:
    if card == JOKER:
        return set_of(JOKER_RANK, 0, 1)
    return set_of(card % SUIT_BITS, 1 << card // SUIT_BITS * TALLY_BITS, 0)


def run_of(suit: int, ranks: int, jokers: int, is_reversed: bool) -> int:
    size = count_bits(ranks) + jokers
    upwards = min(lowest_bit(ranks) + size - 1, TWO)
    top = max(highest_bit(ranks), size - 1) if is_reversed else upwards
    return _play(RUN, top, size, jokers, ranks | suit << SUIT_BITS)


def five_of(table: Table, cards: int) -> int:
    """The mask must be a five-card hand."""
    ranks = ranks_in(cards)
    kind, rank = FLUSH, highest_bit(ranks)
    highest_suit = highest_bit(cards >> rank & EVERY_SUIT) // SUIT_BITS
    has_top_spade = table.top_spade and cards >> TWO_OF_SPADES & 1 == 1
    if count_bits(ranks) == 2:
        if count_bits(cards >> rank & EVERY_SUIT) < 3:
            rank = lowest_bit(ranks)
        kind = FULL_HOUSE if count_bits(cards >> rank & EVERY_SUIT) == 3 else FOUR_OF_A_KIND
    else:
        for at in range(straight_count(table)):
            if ranks == STRAIGHTS[at]:
                is_one_suit = cards == ranks << highest_suit * SUIT_BITS
                kind, rank = STRAIGHT_FLUSH if is_one_suit else STRAIGHT, at + LOWEST_STRAIGHT_TOP
    order = (ranks | has_top_spade << JOKER_RANK) if kind == FLUSH else rank
    detail = order << 3 | (SUITS if has_top_spade else highest_suit * table.suits_rank)
    while cards:
        detail = detail << CARD_BITS | lowest_bit(cards)
        cards &= cards - 1
    return _play(kind, rank, 5, 0, detail)


def straight_count(table: Table) -> int:
    return len(STRAIGHTS) - (not table.high_two_straight)


def five_order(play: int) -> int:
    """Of two five-card hands, the higher has the greater."""
    return kind_of(play) << 20 | play >> ORDER_AT


def combo_cards(play: int) -> int:
    """The mask of its natural cards."""
    detail = play >> DETAIL_AT
    if kind_of(play) == RUN:
        return (detail & NATURAL_RANKS) << (detail >> SUIT_BITS) * SUIT_BITS
    cards = 0
    for at in range(5):
        cards |= 1 << (detail >> at * CARD_BITS & 63)
    return cards


def cards_in(play: int) -> int:
    """The mask of any play's natural cards."""
    if kind_of(play) != SET:
        return combo_cards(play)
    return cards_of_rank(rank_of(play), suits_in(play))


def cards_of_rank(rank: int, suits: int) -> int:
    """The mask of those in a tally."""
    cards = 0
    for suit in range(SUITS):
        cards |= (tally_of(suits, suit) > 0) << suit * SUIT_BITS
    return cards << rank


def suits_in(play: int) -> int:
    """The tally of a set's or a run's natural cards."""
    detail = play >> DETAIL_AT
    if kind_of(play) == SET:
        return detail
    return size_of(play) - jokers_in(play) << (detail >> SUIT_BITS & 3) * TALLY_BITS


def count_in(play: int, rank: int) -> int:
    """How many cards of the rank it takes from a hand."""
    if rank == JOKER_RANK:
        return jokers_in(play)
    if kind_of(play) == SET:
        return size_of(play) - jokers_in(play) if rank == rank_of(play) else 0
    return count_bits(combo_cards(play) >> rank & EVERY_SUIT)


def ranks_in(cards: int) -> int:
    both = cards | cards >> 2 * SUIT_BITS
    return (both | both >> SUIT_BITS) & NATURAL_RANKS


def tally_of(suits: int, suit: int) -> int:
    return suits >> suit * TALLY_BITS & 255


def tally_size(suits: int) -> int:
    halves = suits + (suits >> 2 * TALLY_BITS)
    return (halves + (halves >> TALLY_BITS)) & 255


def tally_in_both(suits: int, others: int) -> int:
    both = 0
    for suit in range(SUITS):
        both |= min(tally_of(suits, suit), tally_of(others, suit)) << suit * TALLY_BITS
    return both


def top_rank(is_reversed: bool) -> int:
    return THREE if is_reversed else TWO


def strength_of(rank: int, is_reversed: bool) -> int:
    """The rank's place in the order now in force. It also turns a strength back into a rank."""
    return TWO - rank if is_reversed and rank != JOKER_RANK else rank
