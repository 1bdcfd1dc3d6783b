"""Cards and card order. A card is its notation: "TC", "2S" or "JK"."""

from collections.abc import Iterable

from engine.rules import PLAYERS_PER_DECK, Rules

Card = str
Cards = tuple[Card, ...]

RANKS = "3456789TJQKA2"
SUITS = "CDHS"
JOKER = "JK"
TWO_OF_SPADES = "2S"
THREE_OF_SPADES = "3S"

THREE = RANKS.index("3")
EIGHT = RANKS.index("8")
JACK = RANKS.index("J")
ACE = RANKS.index("A")
TWO = RANKS.index("2")
JOKER_RANK = len(RANKS)

DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
ORDER = {card: index for index, card in enumerate((*DECK, JOKER))}
RANK = {card: index // len(SUITS) for card, index in ORDER.items()}
SUIT = {card: index % len(SUITS) for card, index in ORDER.items()}


def is_card(value: object) -> bool:
    return isinstance(value, str) and value in ORDER


def in_order(cards: Iterable[Card]) -> Cards:
    """Lowest first."""
    return tuple(sorted(cards, key=ORDER.__getitem__))


def opener(rules: Rules, cards: Iterable[Card]) -> Card:
    """Of these cards, the one whose holder leads a table's first deal."""
    held = [*cards]
    return rules.opening_card if rules.opening_card in held else min(held, key=ORDER.__getitem__)


def pack(rules: Rules, players: int) -> list[Card]:
    """Every card that a table of this size is dealt."""
    decks = -(-players // PLAYERS_PER_DECK)
    return [*DECK, *[JOKER] * rules.jokers] * decks
