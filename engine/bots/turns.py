"""Who moves next at a table of bots alone."""

from collections.abc import Sequence

from engine.bots.levels import Bot
from engine.deal import Deal
from engine.moves import Move


def next_move(deal: Deal, bots: Sequence[Bot]) -> tuple[int, Move]:
    """A seat and its move. Those out of turn may jump first, clockwise from the seat on turn."""
    turn = deal.turn
    if turn is None:
        raise ValueError("The deal is over.")
    jumpers = {seat for seat, _ in deal.jump_ins()} - {turn}
    for seat in sorted(jumpers, key=lambda seat: (seat - turn) % len(bots)):
        if move := bots[seat].jump(deal.view(seat)):
            return seat, move
    return turn, bots[turn].choose(deal.view(turn))
