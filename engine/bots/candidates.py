"""The moves worth trying out, in the order that the club likes them."""

from typing import NamedTuple

from engine.bots.encoding import NUMBER, cards_of, hand_of, move_of, play_of, table_of
from engine.bots.kernel.hands import OUT, move_play
from engine.bots.kernel.options import list_options
from engine.bots.kernel.outlook import survey
from engine.bots.kernel.plays import PASS, single
from engine.bots.kernel.primitives import clone
from engine.bots.kernel.records import MOST_CANDIDATES, Desk, Hand, Table
from engine.bots.kernel.styles import SCORE_UNIT, Weights, club_score
from engine.bots.weights import weights_for
from engine.moves import Move
from engine.view import View

# A move that the club rules out, such as one towards a foul, may still be the best.
MOST_DISLIKE = 12.0


class Candidate(NamedTuple):
    move: Move
    dislike: float
    # As the kernel writes it. A give of two is two moves there.
    play: int
    second_card: int = PASS


def candidates(view: View, most: int, extra: Move | None = None) -> list[Candidate]:
    if not view.my_turn:
        raise ValueError("It is not this seat's turn.")
    table, hand, weights = table_of(view), hand_of(view.hand), weights_for(view.rules)
    found: dict[Move, Candidate] = {}
    for dislike, play in _liked(table, hand, weights):
        if view.phase == "exchange" and view.owed[0].cards == 2:
            rest = clone(hand)
            move_play(rest, play, OUT)
            for more, second in _liked(table, rest, weights):
                move = Move("give", cards_of(play) + cards_of(second))
                found.setdefault(move, Candidate(move, dislike + more, play, second))
        else:
            move = move_of(table.phase, play)
            found.setdefault(move, Candidate(move, dislike, play))
    most = min(most * (2 if view.phase == "exchange" else 1), MOST_CANDIDATES - 1)
    tried = sorted(found.values(), key=lambda one: one.dislike)[:most]
    if extra and extra not in [one.move for one in tried]:
        tried.append(found.get(extra) or _unlisted(view, table, extra))
    return [one._replace(dislike=min(one.dislike, MOST_DISLIKE)) for one in tried]


def _liked(table: Table, hand: Hand, weights: Weights) -> list[tuple[float, int]]:
    """Each option after its dislike, the club's own choice first."""
    desk = Desk()
    list_options(table, hand, desk, table.turn)
    survey(table, hand, desk, table.turn)
    plays = desk.options[: desk.option_count]
    scores = [club_score(table, hand, desk, weights, table.turn, play) for play in plays]
    best = max(scores)
    liked = [((best - score) / SCORE_UNIT, play) for score, play in zip(scores, plays, strict=True)]
    return sorted(liked, key=lambda pair: pair[0])


def _unlisted(view: View, table: Table, move: Move) -> Candidate:
    if move not in view.legal_moves(every_suit=True):
        raise ValueError(f"{move} is not a legal move here.")
    if view.phase == "play":
        return Candidate(move, MOST_DISLIKE, play_of(table, move.cards))
    return Candidate(move, MOST_DISLIKE, *[single(NUMBER[card]) for card in move.cards])
