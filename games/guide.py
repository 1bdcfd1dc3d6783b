"""The guided deal: its cards, and a sentence for each step.

Each sentence is chosen from the position and not from a script, so a player may do anything.
"""

from django.utils.translation import gettext as _

from engine.bots.reasons import splits_a_set
from engine.cards import ORDER, RANK, TWO
from engine.moves import PASS, Move
from engine.view import View
from games.words import card_names

# The kinds of a room's `lesson`.
GUIDED, PLAY_ON = "guided", "play_on"

EDITION = "classic"
# Following the guide, the first seat leads, follows, passes, wins with a 2, leads a pair and
# goes out first.
HANDS = ("3C 6D 6H 9S QD QH 2H", "5D 7C 7D 7H QS KC AH", "4D 8C TC TD JC JD KD AS")


def guided_move(view: View) -> Move:
    """The lowest play that keeps sets whole. The bots' weights may change, and this must not."""
    moves = [move for move in view.legal_moves() if move.cards]
    return min(
        moves,
        key=lambda move: (splits_a_set(view, move.cards), ORDER[move.cards[0]]),
        default=PASS,
    )


def guidance(view: View) -> str:
    if view.seat is not None and (place := view.places[view.seat]):
        return _ending(place)
    if view.my_turn:
        move = guided_move(view)
        return _step(view, move) % {"cards": card_names(move.cards)}
    if view.phase == "social":
        return _("Everybody went exactly one higher: that is a social, and all discard a card.")
    if view.last_trick:
        return _("The highest play wins the trick, and its player leads the next one.")
    return _("Each player gets one turn in a trick, to play higher or to pass.")


def _step(view: View, move: Move) -> str:
    if view.phase == "social":
        return _("All went one higher, so all discard a card: tap %(cards)s, then the gold button.")
    if move == PASS:
        return _("You must play as many cards, and higher: you cannot, so tap Pass.")
    if move.cards == view.hand:
        return _("Play %(cards)s, and your hand is empty.")
    if not view.sequence:
        return _("Be first to get rid of your cards: tap %(cards)s, then the gold button.")
    if view.pile is None and len(move.cards) > 1:
        return _("You lead, and cards of one rank can go together: play %(cards)s.")
    if view.pile is None:
        return _("You lead, so shed a low card while you can: play %(cards)s.")
    if RANK[move.cards[0]] == TWO:
        return _("A 2 is high, even above an ace: take the trick with %(cards)s.")
    if splits_a_set(view, move.cards):
        return _("You may split a pair to beat the pile: play %(cards)s.")
    return _("Beat the pile as cheaply as you can, keeping pairs whole: play %(cards)s.")


def _ending(place: int) -> str:
    if place == 1:
        return _("Out first, you are President: next deal, the last player pays you their best.")
    return _("That is the game: whoever is out first is President, and is paid cards next deal.")
