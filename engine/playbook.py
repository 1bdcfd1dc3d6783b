"""Remembers what `plays` and `tricks` say under one set of rules, so that a move is look-ups.

It holds no rule of its own. A group is all the cards of one rank in a hand, in card order,
followed by the wild jokers that may join them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations_with_replacement
from typing import Any, TypeVar

from engine import tricks
from engine.cards import JOKER, JOKER_RANK, RANK, THREE_OF_SPADES, TWO_OF_SPADES, Cards
from engine.moves import Move
from engine.plays import SET, Play, classify, set_of
from engine.rules import Rules
from engine.tricks import TrickState

Key = TypeVar("Key")
Value = TypeVar("Value")

# With several decks and suits that count, there is no end to the states of a trick.
MOST_PAGES = 4000


class Memo(dict[Key, Value]):
    """Works out a missing value once. A hit costs less than any function call."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


class Playbook:
    def __init__(self, rules: Rules, every_suit: bool) -> None:
        self.rules = rules
        suits_count = rules.five_card_hands or rules.suits_rank or rules.runs or rules.suit_lock
        self.every_suit = every_suit or suits_count
        self._apart = {TWO_OF_SPADES} if rules.top_spade else set()
        self._apart |= {THREE_OF_SPADES} if rules.spade_three else set()
        # Only a run with a joker to spare reads otherwise while the ranks are reversed.
        self.plays: Memo[Cards, Play] = Memo(partial(self._play, False))
        self.reversed_plays: Memo[Cards, Play] = Memo(partial(self._play, True))
        self.leads: Memo[Cards, tuple[Move, ...]] = Memo(self._leads)
        self._pages: dict[TrickState, Page] = {}
        # With no pile, by whether there is a revolution.
        self.empty = [Page(self, TrickState(in_revolution=is_on)) for is_on in (False, True)]

    def __reduce__(self) -> tuple[Any, ...]:
        return playbook, (self.rules, self.every_suit)

    def page(self, state: TrickState) -> "Page":
        if state.pile is None:
            return self.empty[state.in_revolution]
        if state.pile.kind is not SET:
            return Page(self, state)  # It will hardly come again.
        if (page := self._pages.get(state)) is None:
            if len(self._pages) >= MOST_PAGES:
                self._pages.clear()
            page = self._pages[state] = Page(self, state)
        return page

    def choices(self, cards: Cards, count: int) -> list[Cards]:
        """The ways to pick from cards in card order. Where suits are alike, the lowest stand in."""
        picks = combinations_with_replacement(dict.fromkeys(cards), count)
        return self.unlike(p for p in picks if all(p.count(c) <= cards.count(c) for c in p))

    def unlike(self, picks: Iterable[Cards]) -> list[Cards]:
        """The first of those that differ only by suit."""
        if self.every_suit:
            return list(picks)
        found: dict[object, Cards] = {}
        for pick in picks:
            likeness = [c if c in self._apart else str(RANK[c]) for c in pick]
            found.setdefault(tuple(sorted(likeness)), pick)
        return list(found.values())

    def _play(self, is_reversed: bool, cards: Cards) -> Play:
        # Cards that are no play are not remembered: there is no end to them.
        if play := classify(self.rules, cards, is_reversed):
            return play
        raise KeyError(cards)

    def _leads(self, group: Cards) -> tuple[Move, ...]:
        return tuple(
            self.plays[cards].move
            for size in range(1, self.rules.max_set + 1)
            for cards in self.choices(group, size)
            if classify(self.rules, cards) and (cards[0] != JOKER or group[0] == JOKER)
        )


@dataclass(slots=True)
class Step:
    """A play that may be made, and all that it does."""

    play: Play
    page: "Page"
    clears: bool
    skips: bool
    events: tuple[str, ...]
    is_jump: bool
    is_foul: bool


class Page:
    """What may be played in one state of a trick."""

    __slots__ = ("answers", "book", "lowest_rank", "pile", "plays", "state", "steps", "swept")

    def __init__(self, book: Playbook, state: TrickState) -> None:
        self.book, self.state, self.pile = book, state, state.pile
        is_reversed = state.is_reversed
        self.plays = book.reversed_plays if is_reversed else book.plays
        self.steps: dict[Cards, Step] = {}
        # By group, with its jumps.
        self.answers: Memo[Cards, tuple[Move, ...]] = Memo(self._answers)
        self.swept: Page = book.page(state.swept()) if self.pile else self
        # No group below this one has an answer.
        self.lowest_rank = 0
        if self.pile and not is_reversed and self.pile.rank != JOKER_RANK:
            self.lowest_rank = self.pile.rank

    def __reduce__(self) -> tuple[Any, ...]:
        return self.book.page, (self.state,)

    def is_jump(self, cards: Cards) -> bool:
        return tricks.is_jump(self.book.rules, self.state, cards)

    def jumps(self, group: Cards) -> list[Move]:
        count = tricks.cards_to_jump(self.book.rules, self.state)
        picks = self.book.choices(group, count) if count else []
        return [Move("play", cards) for cards in picks if self.is_jump(cards)]

    def step(self, cards: Cards) -> Step | None:
        """None if they do not beat the pile. Raises KeyError if they are no play at all."""
        rules, state = self.book.rules, self.state
        is_jump = rules.jump_in and self.is_jump(cards)
        play = set_of(rules, cards) if is_jump else self.plays[cards]
        if not (is_jump or tricks.follows(rules, state, play)):
            return None
        after, clears, skips, events = tricks.outcome(rules, state, play)
        is_foul = tricks.is_foul(rules, state, play)
        step = Step(play, self.book.page(after), clears, skips, events, is_jump, is_foul)
        if play.kind is SET:
            self.steps[cards] = step
        return step

    def _answers(self, group: Cards) -> tuple[Move, ...]:
        follows = partial(tricks.follows, self.book.rules, self.state)
        sets = (move for move in self.book.leads[group] if follows(self.plays[move.cards]))
        return tuple(dict.fromkeys((*sets, *self.jumps(group))))


@lru_cache(maxsize=32)
def playbook(rules: Rules, every_suit: bool = False) -> Playbook:
    return Playbook(rules, every_suit)
