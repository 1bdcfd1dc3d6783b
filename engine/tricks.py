"""A trick's state: what may be played on it, and what a play does to it.

Every rule about that is stated here or in `plays`, once. Neither knows of hands or seats.
"""

from collections import Counter
from typing import NamedTuple

from engine.cards import EIGHT, JACK, JOKER, JOKER_RANK, RANK, THREE_OF_SPADES, Cards
from engine.plays import SET, Play, beats, is_three_on_joker, top_rank
from engine.rules import Rules

# So many of a rank clear the pile, or make a revolution.
FOUR = 4


class TrickState(NamedTuple):
    # The play to beat.
    pile: Play | None = None
    # Lasts from trick to trick.
    in_revolution: bool = False
    is_jacked_back: bool = False
    # Letters in order, such as "CH".
    locked_suits: str = ""
    # The next turn is an equal play or a pass.
    must_match: bool = False
    # Under `four_clears`, the cards of the pile's rank that lie together on top.
    stack: int = 0

    @property
    def is_reversed(self) -> bool:
        return self.in_revolution != self.is_jacked_back

    def after_a_pass(self) -> "TrickState":
        return self._replace(must_match=False)

    def swept(self) -> "TrickState":
        return TrickState(in_revolution=self.in_revolution)


class Outcome(NamedTuple):
    state: TrickState
    clears: bool
    # The next player due loses that turn.
    skips: bool
    # What the log says of it, besides a skip.
    events: tuple[str, ...]


def follows(rules: Rules, state: TrickState, play: Play) -> bool:
    """Whether it may be played in turn, other than as a jump."""
    pile = state.pile
    if pile is None:
        return True
    if state.must_match and not _is_equal(play, pile):
        return False
    return beats(rules, play, pile, state.is_reversed) and _keeps_the_lock(rules, state, play)


def cards_to_jump(rules: Rules, state: TrickState) -> int:
    """How many natural cards of the pile's rank jump in; 0 if none do."""
    pile = state.pile
    if rules.jump_in and pile and pile.kind is SET and pile.rank != JOKER_RANK:
        return FOUR - state.stack
    return 0


def is_jump(rules: Rules, state: TrickState, cards: Cards) -> bool:
    return (
        state.pile is not None
        and 0 < len(cards) == cards_to_jump(rules, state)
        and all(RANK[card] == state.pile.rank for card in cards)
    )


def outcome(rules: Rules, state: TrickState, play: Play) -> Outcome:
    """A play is judged by the ranks as they stood before it. Its effects follow."""
    pile, size = state.pile, len(play.cards)
    lock = state.locked_suits or (_shared_suits(play, pile) if rules.suit_lock and pile else "")
    if play.kind is not SET:
        # Runs and five-card hands set off none of the effects that name a set.
        after = TrickState(play, state.in_revolution, state.is_jacked_back, lock)
        return Outcome(after, False, False, () if lock == state.locked_suits else ("lock",))
    rank, stack = play.rank, 0
    if rules.four_clears:
        stack = size + (state.stack if pile and pile.rank == rank else 0)
    clears = (
        stack >= FOUR
        or clearing_switch(rules, rank, state.is_reversed) is not None
        or (pile is not None and is_three_on_joker(rules, play, pile))
    )
    revolts = rules.revolution and size == FOUR
    jacks_back = rules.jack_back and rank == JACK
    is_equal = pile is not None and _is_equal(play, pile) and not clears
    after = TrickState(
        play,
        state.in_revolution != revolts,
        state.is_jacked_back != jacks_back,
        lock,
        is_equal and rules.equal == "or_pass",
        stack,
    )
    happened = {
        "revolution": revolts,
        "jack_back": jacks_back and not clears,
        "lock": lock != state.locked_suits and not clears,
        "clear": clears,
    }
    events = tuple(kind for kind, has_happened in happened.items() if has_happened)
    return Outcome(after, clears or play.ends_trick, is_equal and rules.equal == "skips", events)


def clearing_switch(rules: Rules, rank: int, is_reversed: bool) -> str | None:
    """The switch under which any set of this rank clears."""
    if rules.eights_clear and rank == EIGHT:
        return "eights_clear"
    if rules.twos_clear != "never" and rank == top_rank(is_reversed):
        return "twos_clear"
    return None


def is_foul(rules: Rules, state: TrickState, play: Play) -> bool:
    """Were it somebody's last play."""
    return rules.foul_finish and (
        any(RANK[card] in (top_rank(state.is_reversed), JOKER_RANK) for card in play.cards)
        or (rules.eights_clear and play.kind is SET and play.rank == EIGHT)
        or (rules.spade_three and play.cards == (THREE_OF_SPADES,))
    )


def _is_equal(play: Play, pile: Play) -> bool:
    are_sets = play.kind is SET and pile.kind is SET
    return are_sets and play.rank == pile.rank and len(play.cards) == len(pile.cards)


def _suits(play: Play) -> str:
    return "".join(sorted(card[1] for card in play.cards if card != JOKER))


def _shared_suits(play: Play, pile: Play) -> str:
    has_joker = JOKER in play.cards or JOKER in pile.cards
    return _suits(play) if _suits(play) == _suits(pile) and not has_joker else ""


def _keeps_the_lock(rules: Rules, state: TrickState, play: Play) -> bool:
    if len(play.cards) != len(state.locked_suits):
        return True
    if state.pile and is_three_on_joker(rules, play, state.pile):
        return True
    return Counter(_suits(play)) <= Counter(state.locked_suits)
