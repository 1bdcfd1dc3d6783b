"""A card's name in words."""

from django.utils.translation import gettext as _

from engine.cards import JOKER, Card


def rank_name(letter: str) -> str:
    named = {"T": "10", "J": _("jack"), "Q": _("queen"), "K": _("king"), "A": _("ace")}
    return named.get(letter, letter)


def spoken(card: Card) -> str:
    if card == JOKER:
        return _("joker")
    suits = {"C": _("clubs"), "D": _("diamonds"), "H": _("hearts"), "S": _("spades")}
    return _("%(rank)s of %(suit)s") % {"rank": rank_name(card[0]), "suit": suits[card[1]]}
