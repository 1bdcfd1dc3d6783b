"""Why a move is refused. Sees only what the mover knows. Pages say more, from the prompt."""

from engine.cards import Card
from engine.errors import IllegalMove


def deal_over() -> IllegalMove:
    return IllegalMove("deal_over", "The deal is over.")


def not_your_turn() -> IllegalMove:
    return IllegalMove("not_your_turn", "It is not your turn.")


def not_in_deal() -> IllegalMove:
    return IllegalMove("not_in_deal", "Only a player who holds cards can leave the deal.")


def not_held() -> IllegalMove:
    return IllegalMove("not_held", "You can only use cards that are in your hand.")


def must_give(count: int) -> IllegalMove:
    cards = "one card" if count == 1 else "two cards"
    return IllegalMove("must_give", f"Give back {cards} to finish the exchange.")


def must_discard() -> IllegalMove:
    return IllegalMove("must_discard", "It is a social: discard one card.")


def nothing_owed(kind: str) -> IllegalMove:
    return IllegalMove("nothing_owed", f"There is nothing to {kind} now: it is your turn to play.")


def must_lead() -> IllegalMove:
    return IllegalMove("must_lead", "It is your lead, so you cannot pass.")


def must_play() -> IllegalMove:
    return IllegalMove("must_play", "You can beat the pile, and at this table that means you must.")


def must_open(card: Card) -> IllegalMove:
    return IllegalMove("must_open", f"The first play must hold the {card}.")


def not_a_play() -> IllegalMove:
    return IllegalMove("not_a_play", "Those cards do not go together.")


def does_not_beat() -> IllegalMove:
    return IllegalMove("does_not_beat", "Those cards cannot follow the pile.")
