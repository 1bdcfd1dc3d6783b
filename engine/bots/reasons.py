"""Why a move is worth making, as a code and values for a page to word.

A bot's weights give no reasons. So each code is a fact about the move that is checked against the
rules and the seat's view, and the most telling one that holds is given.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.cards import JOKER_RANK, RANK, TWO, Card, Cards, in_order, pack
from engine.moves import Move
from engine.plays import SET, Play
from engine.tricks import TrickState, cards_to_jump, is_foul, outcome
from engine.view import View


class Reason(NamedTuple):
    """What is true of a move.

    weakest, loose, best_kept        a give or a discard: of the weakest cards, of cards in no set,
                                     or neither
    cannot_play, would_foul          a pass: with no play, or with none but a foul
    would_split, saves               a pass: every play splits a set, or it keeps `cards`, the
                                     cheapest answer
    goes_out, fouls, only_move       a play of the whole hand, or the one legal move
    revolution, clears, last_word    it reverses the ranks, clears the pile, or has the last turn
    unbeatable                       no card that the seat has not seen can follow it
    sheds_many                       a run or a five-card hand, of `size` cards
    short_rival                      a lead of more cards than the `size` that a rival holds
    leads_weakest, leads_whole       a lead of the weakest rank held, or one that splits no set
    cheapest, cheapest_whole         the weakest answer, or the weakest that splits no set
    presses                          a stronger answer than was needed
    leaves                           any other play, which leaves `size` cards
    """

    code: str
    cards: Cards = ()
    size: int = 0


def reason_for(view: View, move: Move) -> Reason:
    """`move` is legal for the seat whose view this is."""
    if move.kind == "pass":
        return _for_passing(view)
    if move.kind == "play":
        return next(_for_playing(view, view.play_of(move.cards)))
    return _for_parting(view, move.cards)


def splits_a_set(view: View, cards: Cards) -> bool:
    """Whether it takes some cards of a rank and leaves others. Jokers are as good apart."""
    taken = {RANK[card] for card in cards} - {JOKER_RANK}
    return any(RANK[card] in taken for card in _without(view.hand, cards))


def _for_parting(view: View, cards: Cards) -> Reason:
    kept = [_power(view, card) for card in _without(view.hand, cards)]
    if all(_power(view, card) <= power for card in cards for power in kept):
        return Reason("weakest")
    held = Counter(RANK[card] for card in view.hand)
    return Reason("loose" if all(held[RANK[card]] == 1 for card in cards) else "best_kept")


def _for_passing(view: View) -> Reason:
    plays = _plays(view)
    fair = [play for play in plays if not _fouls(view, play)]
    if not fair:
        return Reason("would_foul" if plays else "cannot_play")
    if all(splits_a_set(view, play.cards) for play in fair):
        return Reason("would_split")
    return Reason("saves", min(fair, key=lambda play: _price(view, play)).cards)


def _for_playing(view: View, play: Play) -> Iterator[Reason]:
    """All that hold, the most telling first."""
    size, after = len(play.cards), outcome(view.rules, view.state, play)
    if play.cards == view.hand:
        yield Reason("fouls" if _fouls(view, play) else "goes_out")
    if len(view.legal_moves()) == 1:
        yield Reason("only_move")
    if "revolution" in after.events:
        yield Reason("revolution")
    if after.clears:
        yield Reason("clears")
    is_last = view.pile and view.rules.trick == "once_around" and len(view.waiting) == 1
    if is_last and not view.rules.jump_in:
        yield Reason("last_word")
    if play.kind is not SET:
        yield Reason("sheds_many", size=size)
    if _is_unbeatable(view, play, after.state):
        yield Reason("unbeatable")
    yield from _for_following(view, play) if view.pile else _for_leading(view, play)
    yield Reason("leaves", size=len(view.hand) - size)


def _for_leading(view: View, play: Play) -> Iterator[Reason]:
    fewest = min(held for seat, held in enumerate(view.counts) if held and seat != view.seat)
    if fewest < len(play.cards):
        yield Reason("short_rival", size=fewest)
    if _power(view, play.cards[0]) == min(_power(view, card) for card in view.hand):
        yield Reason("leads_weakest")
    if not splits_a_set(view, play.cards):
        yield Reason("leads_whole")


def _for_following(view: View, play: Play) -> Iterator[Reason]:
    cheaper = [other for other in _plays(view) if _price(view, other) < _price(view, play)]
    if not cheaper:
        yield Reason("cheapest")
    if not splits_a_set(view, play.cards) and all(splits_a_set(view, c.cards) for c in cheaper):
        yield Reason("cheapest_whole")
    if any(_power(view, other.cards[0]) < _power(view, play.cards[0]) for other in cheaper):
        yield Reason("presses")


def _is_unbeatable(view: View, play: Play, after: TrickState) -> bool:
    played = [card for event in view.log if event.kind == "play" for card in event.cards]
    unseen = _without(tuple(pack(view.rules, view.players)), (*view.hand, *played))
    if 0 < cards_to_jump(view.rules, after) <= [RANK[card] for card in unseen].count(play.rank):
        return False
    return not _plays(replace(view, hand=unseen, state=after.after_a_pass()), every_suit=False)


def _plays(view: View, every_suit: bool = True) -> list[Play]:
    return [view.play_of(move.cards) for move in view.legal_moves(every_suit) if move.cards]


def _fouls(view: View, play: Play) -> bool:
    return play.cards == view.hand and is_foul(view.rules, view.state, play)


def _price(view: View, play: Play) -> int:
    return max(_power(view, card) for card in play.cards)


def _power(view: View, card: Card) -> int:
    rank = RANK[card]
    return TWO - rank if view.state.is_reversed and rank != JOKER_RANK else rank


def _without(cards: Cards, taken: Cards) -> Cards:
    return in_order((Counter(cards) - Counter(taken)).elements())
