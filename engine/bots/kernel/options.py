"""Lists a seat's moves on the desk. All are legal, and one stands for those that are much alike."""

from engine.bots.kernel.combos import offer, offer_fives, offer_runs, plan
from engine.bots.kernel.plays import (
    EVERY_SUIT,
    JOKER,
    NATURAL_RANKS,
    PASS,
    RUN,
    SET,
    SUIT_BITS,
    SUITS,
    TALLY_BITS,
    cards_in,
    kind_of,
    rank_of,
    ranks_in,
    set_of,
    single,
    size_of,
    suits_in,
    tally_in_both,
    tally_of,
    tally_size,
    top_rank,
)
from engine.bots.kernel.primitives import lowest_bit
from engine.bots.kernel.records import NO_CARD, PLAY, Desk, Hand, Table
from engine.bots.kernel.tricks import (
    LONE_JOKER,
    LONE_THREE_OF_SPADES,
    LONE_TWO_OF_SPADES,
    cards_to_jump,
    follows,
    is_jump,
)
from engine.cards import JOKER_RANK, THREE, TWO


def list_options(table: Table, hand: Hand, desk: Desk, seat: int) -> None:
    """Out of turn they are a jump, which the seat must hold, and a pass."""
    if (table.runs or table.five_card_hands) and not hand.is_planned:
        plan(table, hand, desk)
    desk.option_count = 0
    if table.phase != PLAY:
        _offer_partings(hand, desk)
    elif seat != table.turn:
        offer(desk, _jump(table, hand))
        offer(desk, PASS)
    elif table.pile == PASS:
        _offer_leads(table, hand, desk)
    else:
        _offer_answers(table, hand, desk)
    desk.work += 1


def can_jump(table: Table, hand: Hand) -> bool:
    return 0 < cards_to_jump(table) <= hand.counts[rank_of(table.pile)]


def _jump(table: Table, hand: Hand) -> int:
    rank = rank_of(table.pile)
    return set_of(rank, _pick(hand, rank, hand.suits[rank], cards_to_jump(table)), 0)


def _offer_partings(hand: Hand, desk: Desk) -> None:
    for rank in range(JOKER_RANK):
        if hand.counts[rank]:
            offer(desk, set_of(rank, _pick(hand, rank, hand.suits[rank], 1), 0))
    if hand.counts[JOKER_RANK]:
        offer(desk, LONE_JOKER)


def _offer_leads(table: Table, hand: Hand, desk: Desk) -> None:
    ranks, wild = ranks_in(hand.cards), _wild(table, hand)
    while ranks:
        rank = lowest_bit(ranks)
        ranks &= ranks - 1
        for size in range(1, min(hand.counts[rank] + wild, table.max_set) + 1):
            _offer_set(table, hand, desk, rank, size)
    _offer_lone_cards(table, hand, desk)
    if table.runs:
        offer_runs(table, desk, hand.cards, wild, 0)
    else:
        for at in range(hand.plan_size):
            offer(desk, hand.plan[at])
    if table.opener != NO_CARD:
        _keep_openings(table, desk)


def _keep_openings(table: Table, desk: Desk) -> None:
    listed, desk.option_count = desk.option_count, 0
    for at in range(listed):
        play = desk.options[at]
        if size_of(play) > 1 and cards_in(play) >> table.opener & 1:
            offer(desk, play)
    offer(desk, single(table.opener))


def _offer_answers(table: Table, hand: Hand, desk: Desk) -> None:
    pile, wild = table.pile, _wild(table, hand)
    if kind_of(pile) == SET:
        _offer_answering_sets(table, hand, desk)
    elif kind_of(pile) == RUN:
        offer_runs(table, desk, hand.cards, wild, size_of(pile))
    else:
        offer_fives(table, desk, hand.cards & NATURAL_RANKS * EVERY_SUIT, True)
        desk.work += desk.option_count
        for at in range(hand.plan_size):
            if not _is_listed(desk, hand.plan[at]):
                offer(desk, hand.plan[at])
    _offer_lone_cards(table, hand, desk)

    listed, desk.option_count = desk.option_count, 0
    for at in range(listed):
        play = desk.options[at]
        if follows(table, play) and not (table.jump_in and is_jump(table, play)):
            offer(desk, play)
    # A wild joker may make an ordinary play of a jump, and that play is not listed.
    must_play = table.must_play and desk.option_count > 0
    if can_jump(table, hand):
        must_play |= table.must_play and wild > 0
        offer(desk, _jump(table, hand))
    if not must_play:
        offer(desk, PASS)


def _is_listed(desk: Desk, play: int) -> bool:
    at = 0
    while at < desk.option_count and desk.options[at] != play:
        at += 1
    return at < desk.option_count


def _offer_answering_sets(table: Table, hand: Hand, desk: Desk) -> None:
    """More than follow: the caller sifts them."""
    pile_rank, pile_size, wild = rank_of(table.pile), size_of(table.pile), _wild(table, hand)
    ranks = ranks_in(hand.cards)
    ranks &= (2 << pile_rank) - 1 if table.is_reversed else -1 << pile_rank
    largest = table.max_set if table.bigger_sets else pile_size
    while ranks:
        rank = lowest_bit(ranks)
        ranks &= ranks - 1
        smallest = 1 if rank == top_rank(table.is_reversed) else pile_size
        for size in range(smallest, min(hand.counts[rank] + wild, largest) + 1):
            _offer_set(table, hand, desk, rank, size)
        if hand.counts[rank] > pile_size and (table.suit_lock or rank == pile_rank):
            _offer_other_suits(table, hand, desk, rank)


def _offer_other_suits(table: Table, hand: Hand, desk: Desk, rank: int) -> None:
    """The set that would lock the suits, or the one that may win by suit."""
    suits = hand.suits[rank]
    if table.suit_lock:
        suits = tally_in_both(suits, suits_in(table.pile))
    elif table.suits_rank or table.top_spade:
        while tally_size(suits) > size_of(table.pile):
            suits -= 1 << lowest_bit(suits) // TALLY_BITS * TALLY_BITS
    play = set_of(rank, suits, 0)
    if size_of(play) == size_of(table.pile) and not _is_listed(desk, play):
        offer(desk, play)


def _offer_lone_cards(table: Table, hand: Hand, desk: Desk) -> None:
    """Jokers, and the spades that have a power of their own."""
    for size in range(1, min(hand.counts[JOKER], table.max_set if table.wild_jokers else 1) + 1):
        offer(desk, set_of(JOKER_RANK, 0, size))
    if table.top_spade and hand.counts[TWO] > 1:
        _offer_if_held(hand, desk, LONE_TWO_OF_SPADES)
    if table.spade_three and table.pile == LONE_JOKER and hand.counts[THREE]:
        _offer_if_held(hand, desk, LONE_THREE_OF_SPADES)


def _offer_if_held(hand: Hand, desk: Desk, lone: int) -> None:
    if hand.cards & cards_in(lone) and not _is_listed(desk, lone):
        offer(desk, lone)


def _offer_set(table: Table, hand: Hand, desk: Desk, rank: int, size: int) -> None:
    """With as few jokers as will do."""
    suits = hand.suits[rank]
    if table.locked_suits and size == tally_size(table.locked_suits):
        suits = tally_in_both(suits, table.locked_suits)
    jokers = size - tally_size(suits)
    if jokers < 0:
        offer(desk, set_of(rank, _pick(hand, rank, suits, size), 0))
    elif suits and jokers <= _wild(table, hand):
        offer(desk, set_of(rank, suits, jokers))


def _pick(hand: Hand, rank: int, suits: int, count: int) -> int:
    """So many out of a tally: the lowest suits, but planned cards last."""
    picked, planned = 0, hand.planned_cards >> rank & EVERY_SUIT
    while count:
        for suit in range(SUITS):
            spare = tally_of(suits - picked, suit) - (planned >> suit * SUIT_BITS & 1)
            taken = max(min(spare, count), 0)
            picked += taken << suit * TALLY_BITS
            count -= taken
        planned = 0
    return picked


def _wild(table: Table, hand: Hand) -> int:
    return hand.counts[JOKER_RANK] if table.wild_jokers else 0
