"""Putting cards into a hand, and taking them out."""

from engine.bots.kernel.plays import (
    JOKER,
    SET,
    SUIT_BITS,
    SUITS,
    TALLY_BITS,
    combo_cards,
    jokers_in,
    kind_of,
    rank_of,
    suits_in,
    tally_of,
)
from engine.bots.kernel.primitives import lowest_bit
from engine.bots.kernel.records import Hand

IN, OUT = 1, -1


def move_card(hand: Hand, card: int, copies: int) -> None:
    """So many copies go in, or out if the number is negative."""
    suit, rank = card >> 4, card & 15
    hand.counts[rank] += copies
    hand.suits[rank] += copies << suit * TALLY_BITS
    hand.cards = hand.cards & ~(1 << card) | (tally_of(hand.suits[rank], suit) > 0) << card
    hand.is_planned = False


def move_play(hand: Hand, play: int, way: int) -> None:
    """`way` is IN or OUT."""
    if jokers_in(play):
        move_card(hand, JOKER, way * jokers_in(play))
    if kind_of(play) == SET:
        for suit in range(SUITS):
            copies = tally_of(suits_in(play), suit)
            if copies:
                move_card(hand, suit * SUIT_BITS + rank_of(play), way * copies)
    else:
        cards = combo_cards(play)
        while cards:
            move_card(hand, lowest_bit(cards), way)
            cards &= cards - 1
