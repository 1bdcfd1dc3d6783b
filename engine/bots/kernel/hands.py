"""Putting cards into a hand, and taking them out."""

from engine.bots.kernel.plays import (
    EVERY_SUIT,
    JOKER,
    SET,
    TALLY_BITS,
    cards_of_rank,
    combo_cards,
    jokers_in,
    kind_of,
    rank_of,
    size_of,
    suits_in,
)
from engine.bots.kernel.primitives import lowest_bit
from engine.bots.kernel.records import Hand

IN, OUT = 1, -1


def move_card(hand: Hand, card: int, copies: int) -> None:
    """So many copies go in, or out if the number is negative."""
    suit, rank = card >> 4, card & 15
    hand.counts[rank] += copies
    _move_suits(hand, rank, copies << suit * TALLY_BITS)


def _move_suits(hand: Hand, rank: int, suits: int) -> None:
    hand.suits[rank] += suits
    hand.cards = hand.cards & ~(EVERY_SUIT << rank) | cards_of_rank(rank, hand.suits[rank])
    hand.is_planned = False


def move_play(hand: Hand, play: int, way: int) -> None:
    """`way` is IN or OUT."""
    if jokers_in(play):
        move_card(hand, JOKER, way * jokers_in(play))
    if kind_of(play) == SET:
        _move_suits(hand, rank_of(play), way * suits_in(play))
        hand.counts[rank_of(play)] += way * (size_of(play) - jokers_in(play))
    else:
        cards = combo_cards(play)
        while cards:
            move_card(hand, lowest_bit(cards), way)
            cards &= cards - 1
