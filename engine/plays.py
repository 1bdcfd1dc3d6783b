"""What is a play, and what beats what. Knows nothing of hands or turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from engine.cards import (
    ACE,
    JOKER,
    JOKER_RANK,
    RANK,
    RANKS,
    SUIT,
    SUITS,
    THREE,
    THREE_OF_SPADES,
    TWO,
    TWO_OF_SPADES,
    Cards,
)
from engine.moves import Move
from engine.rules import Rules

SHORTEST_RUN = 3


class Kind(IntEnum):
    """SET covers singles and jokers. Next are the five-card hands, low to high."""

    SET = 0
    STRAIGHT = 1
    FLUSH = 2
    FULL_HOUSE = 3
    FOUR_OF_A_KIND = 4
    STRAIGHT_FLUSH = 5
    RUN = 6


SET = Kind.SET  # Looking up an enum's member costs as much as the rest of `beats`.


@dataclass(frozen=True, slots=True)
class Play:
    move: Move
    cards: Cards
    kind: Kind
    rank: int  # Of the set, the triple, the four, or the top of the straight, flush or run.
    strength: tuple[int, ...]  # Orders plays of the same number of cards.
    ends_trick: bool


_RUN = [RANKS.index(rank) for rank in "A23456789TJQKA2"]
_STRAIGHTS = {tuple(sorted(_RUN[low : low + 5])): _RUN[low + 4] for low in range(len(_RUN) - 4)}
_STRAIGHTS_WITHOUT_HIGH_TWO = {ranks: top for ranks, top in _STRAIGHTS.items() if top != TWO}


def straights(rules: Rules) -> dict[tuple[int, ...], int]:
    """The ranks of each straight, in card order, and the rank that it runs up to."""
    return _STRAIGHTS if rules.high_two_straight else _STRAIGHTS_WITHOUT_HIGH_TWO


def top_rank(is_reversed: bool) -> int:
    return THREE if is_reversed else TWO


def classify(rules: Rules, cards: Cards, is_reversed: bool = False) -> Play | None:
    """The play that these cards, in card order, make, if any."""
    ranks = tuple([RANK[card] for card in cards if card != JOKER])
    if len(ranks) < len(cards) > 1 and not rules.wild_jokers:
        return None
    if not ranks or ranks[0] == ranks[-1]:
        return set_of(rules, cards) if len(cards) <= rules.max_set else None
    shape = None
    if rules.runs:
        shape = _run_shape(cards, ranks, is_reversed)
    elif len(cards) == 5 and rules.five_card_hands:
        shape = _five_card_shape(rules, cards, ranks)
    return shape and _play(rules, cards, *shape)


def set_of(rules: Rules, cards: Cards) -> Play:
    """Of any size, since a jump may be larger than `max_set`."""
    return _play(rules, cards, SET, RANK[cards[0]])


def _play(rules: Rules, cards: Cards, kind: Kind, rank: int) -> Play:
    ranks = [RANK[card] for card in cards]
    top_spade = rules.top_spade and TWO_OF_SPADES in cards
    within_kind = (top_spade, *reversed(ranks)) if kind is Kind.FLUSH else (rank,)
    suit = SUIT[cards[-1]] if rules.suits_rank else 0
    tie_break = len(SUITS) if top_spade else suit
    ends_trick = (rank == JOKER_RANK and not rules.wild_jokers) or (top_spade and len(cards) == 1)
    return Play(Move("play", cards), cards, kind, rank, (kind, *within_kind, tie_break), ends_trick)


def _run_shape(cards: Cards, ranks: tuple[int, ...], is_reversed: bool) -> tuple[Kind, int] | None:
    """Jokers fill the gaps, then extend the strong end as far as the ranks go, then the other."""
    size, is_one_suit = len(cards), len({SUIT[card] for card in cards[: len(ranks)]}) == 1
    is_in_line = len(set(ranks)) == len(ranks) and ranks[-1] - ranks[0] < size
    if not (is_one_suit and is_in_line and SHORTEST_RUN <= size <= len(RANKS)):
        return None
    return Kind.RUN, max(ranks[-1], size - 1) if is_reversed else min(ranks[0] + size - 1, TWO)


def _five_card_shape(rules: Rules, cards: Cards, ranks: tuple[int, ...]) -> tuple[Kind, int] | None:
    # In card order, the middle card belongs to any triple or four.
    middle = ranks[2]
    if len(set(ranks)) == 2:
        return Kind.FOUR_OF_A_KIND if ranks.count(middle) == 4 else Kind.FULL_HOUSE, middle
    one_suit = len({SUIT[card] for card in cards}) == 1
    top = straights(rules).get(ranks)
    if top is not None:
        return Kind.STRAIGHT_FLUSH if one_suit else Kind.STRAIGHT, top
    return (Kind.FLUSH, ranks[-1]) if one_suit else None


def beats(rules: Rules, play: Play, pile: Play, is_reversed: bool = False) -> bool:
    """By rank and size alone. `tricks.follows` adds what the trick's state asks for."""
    if pile.ends_trick:
        return False
    if play.rank == JOKER_RANK and not rules.wild_jokers:
        return True
    if play.kind is SET:
        return pile.kind is SET and _set_beats(rules, play, pile, is_reversed)
    if pile.kind is SET or len(play.cards) != len(pile.cards):
        return False
    return play.strength < pile.strength if is_reversed else play.strength > pile.strength


def _set_beats(rules: Rules, play: Play, pile: Play, is_reversed: bool) -> bool:
    if pile.rank == JOKER_RANK:
        return is_three_on_joker(rules, play, pile)
    top, more = top_rank(is_reversed), len(play.cards) - len(pile.cards)
    if rules.power_twos and pile.rank == top and play.rank != JOKER_RANK:
        return False
    if play.rank == pile.rank:
        is_equal_enough = rules.equal != "never" or play.strength > pile.strength
        return rules.bigger_sets if more > 0 else more == 0 and is_equal_enough
    if play.rank != JOKER_RANK and (play.rank < pile.rank) != is_reversed:
        return False
    if more >= 0:
        return more == 0 or rules.bigger_sets
    clears_any_set = rules.twos_clear == "any_set" and len(play.cards) == 1
    return play.rank == top and (clears_any_set or (rules.power_twos and more == -1))


def is_three_on_joker(rules: Rules, play: Play, pile: Play) -> bool:
    return rules.spade_three and play.cards == (THREE_OF_SPADES,) and pile.cards == (JOKER,)


def is_social(turns: Sequence[tuple[int, Play | None]], players: int) -> bool:
    """Whether a trick, as (seat, play or None), began with everyone going one up."""
    if len(turns) < players:
        return False
    below = None
    for _, play in turns[:players]:
        if play is None or play.kind is not SET or play.rank > ACE:
            return False
        if below is not None and play.rank != below + 1:
            return False
        below = play.rank
    return len({seat for seat, _ in turns[:players]}) == players
