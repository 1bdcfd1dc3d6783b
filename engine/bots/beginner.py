"""The yardstick: its lowest play, a whole set of its lowest rank on lead, no pass by choice."""

from engine.bots.encoding import hand_of, play_of, table_of
from engine.bots.kernel.styles import beginner_score
from engine.cards import ORDER
from engine.moves import PASS, Move
from engine.view import View


class Beginner:
    def choose(self, view: View) -> Move:
        if not view.my_turn:
            raise ValueError("It is not this seat's turn.")
        moves = view.legal_moves()
        if view.phase != "play":
            return min(moves, key=lambda move: [ORDER[card] for card in move.cards])
        return _favourite(view, moves)

    def jump(self, view: View) -> Move | None:
        move = _favourite(view, [*view.jump_ins(), PASS])
        return move if move.cards else None


def _favourite(view: View, moves: list[Move]) -> Move:
    if len(moves) == 1 or (seat := view.seat) is None:
        return moves[0]
    table, hand = table_of(view), hand_of(view.hand)
    return max(
        moves, key=lambda move: beginner_score(table, hand, seat, play_of(table, move.cards))
    )
