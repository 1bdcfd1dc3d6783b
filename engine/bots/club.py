"""Makes the move that the fitted weights score best, through the kernel uncompiled."""

from engine.bots.encoding import cards_of, hand_of, move_of, table_of
from engine.bots.kernel.hands import OUT, move_play
from engine.bots.kernel.records import Desk
from engine.bots.kernel.styles import choose
from engine.bots.weights import weights_for
from engine.cards import Cards
from engine.moves import Move
from engine.view import View


class Club:
    def choose(self, view: View) -> Move:
        if not view.my_turn:
            raise ValueError("It is not this seat's turn.")
        return _give(view) if view.phase == "exchange" else _best(view, view.waiting[0])

    def jump(self, view: View) -> Move | None:
        if view.seat is None or not (jumps := view.jump_ins(every_suit=True)):
            return None
        move = _best(view, view.seat)
        return move if move in jumps else None


def _best(view: View, seat: int) -> Move:
    table = table_of(view)
    play = choose(table, hand_of(view.hand), Desk(), weights_for(view.rules), seat)
    return move_of(table.phase, play)


def _give(view: View) -> Move:
    table, hand = table_of(view), hand_of(view.hand)
    cards: Cards = ()
    for _ in range(view.owed[0].cards):
        card = choose(table, hand, Desk(), weights_for(view.rules), table.turn)
        move_play(hand, card, OUT)
        cards += cards_of(card)
    return Move("give", cards)
