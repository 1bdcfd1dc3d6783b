"""What the seat on turn has to do, as codes and values for a page to word.

The ways to beat a pile are found by trying plays on it, so no rule is stated here again.
"""

from typing import Literal, NamedTuple

from engine.cards import JOKER, JOKER_RANK, RANKS, THREE_OF_SPADES, Card, Cards
from engine.plays import SET, Kind, Play, beats, classify, straights, top_rank
from engine.rules import Rules
from engine.tricks import TrickState

Code = Literal["over", "give", "discard", "open", "lead", "match", "beat"]


class Way(NamedTuple):
    """One way to beat the pile.

    five, run        a better five-card hand, or a run of `count` that starts further on
    higher, equal    a set of `count`, of a stronger rank or of the same
    bigger           a larger set, of the same rank or a stronger one
    suit, top_spade  the same rank, in a higher suit or with the 2 of spades
    top              `count` cards of the top rank, which are fewer than the pile's
    jokers           `count` jokers alone
    spade_three      the 3 of spades
    """

    code: str
    count: int  # type: ignore[assignment]


class Prompt(NamedTuple):
    code: Code
    # Of cards to give.
    count: int = 0  # type: ignore[assignment]
    # The one to open with. None for those who may not know it.
    card: Card | None = None
    ways: tuple[Way, ...] = ()


def ways_to_beat(rules: Rules, state: TrickState, pile: Play) -> tuple[Way, ...]:
    """By the rules alone, whoever holds what, and leaving the suit lock aside."""
    size = len(pile.cards)

    def wins(cards: Cards) -> bool:
        play = classify(rules, cards)
        return play is not None and beats(rules, play, pile, state.is_reversed)

    def some(rank: int, count: int) -> Cards:
        return (JOKER if rank == JOKER_RANK else RANKS[rank] + "C",) * count

    top = top_rank(state.is_reversed)
    if pile.kind is Kind.RUN:
        end = pile.rank - size + 1 if state.is_reversed else pile.rank
        found = {Way("run", size): end != top}
    elif pile.kind is not SET:
        best = max(straights(rules), key=straights(rules).__getitem__)
        found = {Way("five", size): wins(tuple(RANKS[rank] + "S" for rank in best))}
    else:
        is_natural = pile.rank != JOKER_RANK
        by_suit = is_natural and not rules.is_on("equal")
        by_suit = by_suit and wins((*pile.cards[:-1], RANKS[pile.rank] + "S"))
        found = {
            Way("higher", size): pile.rank != top and wins(some(top, size)),
            Way("equal", size): rules.is_on("equal") and wins(pile.cards),
            Way("suit" if rules.suits_rank else "top_spade", size): by_suit,
            Way("bigger", size + 1): is_natural and wins(some(pile.rank, size + 1)),
            **{Way("top", count): wins(some(top, count)) for count in range(1, size)},
        }
    # "bigger" covers more jokers than the pile has cards.
    most = size if found.get(Way("bigger", size + 1)) else rules.max_set
    for count in range(1, most + 1) if rules.jokers else ():
        found[Way("jokers", count)] = wins(some(JOKER_RANK, count))
    found[Way("spade_three", 1)] = pile.rank == JOKER_RANK and wins((THREE_OF_SPADES,))
    return tuple(way for way, is_possible in found.items() if is_possible)
