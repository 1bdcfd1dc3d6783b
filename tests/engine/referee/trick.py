"""One trick, as the list of its turns. All that is in force is worked out from them afresh."""

from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from tests.engine.referee.cards import (
    JOKERS,
    RANKS,
    Reading,
    is_equal,
    read,
    subsets,
    suits,
    top_rank,
    way_to_follow,
)


class Turn(NamedTuple):
    seat: int
    play: Reading | None = None
    binds: bool = False  # Only a free pass does.


class Trick:
    def __init__(self, rules, players, in_revolution=False):
        self.rules, self.players, self.began_in_revolution = rules, players, in_revolution
        self.turns = []
        self.cleared_by = None

    @property
    def plays(self):
        return [turn.play for turn in self.turns if turn.play]

    @property
    def pile(self):
        return self.plays[-1] if self.turns else None

    @property
    def top(self):
        return next((turn.seat for turn in reversed(self.turns) if turn.play), None)

    def is_revolution(self, play):
        return self.rules.revolution and play.kind == "set" and len(play.cards) == 4

    def is_jack_back(self, play):
        return self.rules.jack_back and play.is_set_of("J")

    @property
    def in_revolution(self):
        return (self.began_in_revolution + sum(map(self.is_revolution, self.plays))) % 2 == 1

    @property
    def upside_down(self):
        return (self.in_revolution + sum(map(self.is_jack_back, self.plays))) % 2 == 1

    @property
    def lock(self):
        for under, over in pairwise(self.plays if self.rules.suit_lock else []):
            if "JK" not in under.cards + over.cards and suits(under.cards) == suits(over.cards):
                return suits(over.cards)
        return []

    @property
    def just_equalled(self):
        return len(self.plays) > 1 and self.turns[-1].play and is_equal(*self.plays[-2:])

    @property
    def must_match(self):
        return bool(self.rules.equal == "or_pass" and self.just_equalled)

    @property
    def stacked(self):
        """How many cards lie on top of the pile in sets of one rank."""
        rank = self.pile.rank
        alike = takewhile(lambda play: play.kind == "set" and play.rank == rank, self.plays[::-1])
        return sum(len(play.cards) for play in alike)

    def way(self, cards):
        """The name of a rule that lets these cards be played in turn, or None."""
        pile, upside_down = self.pile, self.upside_down
        play = read(self.rules, cards, upside_down)
        if not play or not pile:
            return play and "lead"
        way = way_to_follow(self.rules, play, pile, upside_down)
        if not way or (self.must_match and way != "equal"):
            return None
        return way if way == "spade three" or self.fits_lock(cards) else None

    def fits_lock(self, cards):
        return len(cards) != len(self.lock) or Counter(suits(cards)) <= Counter(self.lock)

    def jumps(self, seat, hand):
        pile = self.pile
        if not self.rules.jump_in or not pile or pile.kind != "set" or pile.rank == JOKERS:
            return set()
        same = [card for card in hand if card != "JK" and card[0] == RANKS[pile.rank]]
        return set() if seat == self.top else subsets(same, [4 - self.stacked])

    def play(self, seat, cards, is_jump):
        rules, under, upside_down = self.rules, self.pile, self.upside_down
        play = Reading("set", cards, under.rank) if is_jump else read(rules, cards, upside_down)
        self.turns.append(Turn(seat, play))
        reasons = {
            "joker": play.kind == "joker",
            "top spade": rules.top_spade and cards == ("2S",),
            "spade three": under and under.cards == ("JK",) and cards == ("3S",),
            "top rank": rules.twos_clear != "never" and play.is_set_of(top_rank(upside_down)),
            "eights": rules.eights_clear and play.is_set_of("8"),
            "four": rules.four_clears and self.stacked >= 4,
        }
        self.cleared_by = next((reason for reason, holds in reasons.items() if holds), None)
        return play

    def round_from(self, seat):
        return [(seat + step) % self.players for step in range(self.players)]

    def due(self, holders):
        """The seat to answer the pile, or None if the trick has ended."""
        if self.cleared_by:
            return None
        sitting_out = {turn.seat for turn in takewhile(lambda t: not t.play, self.turns[::-1])}
        if self.rules.trick == "pass_binds":
            sitting_out |= {turn.seat for turn in self.turns if turn.binds}
        for seat in self.round_from(self.turns[-1].seat + 1):
            if self.rules.trick == "once_around" and seat == self.turns[0].seat:
                return None
            if seat in holders and seat != self.top and seat not in sitting_out:
                return seat
        return None

    def was_social(self):
        first = self.turns[: self.players]
        return (
            self.rules.social
            and len({turn.seat for turn in first}) == self.players
            and all(turn.play and turn.play.kind == "set" for turn in first)
            and "".join(f"{RANKS}*"[turn.play.rank] for turn in first) in "3456789TJQKA"
        )
