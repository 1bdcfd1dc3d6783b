"""One seat's cards, and the moves that they offer. Knows nothing of the other seats."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, combinations, product

from engine.cards import JOKER, JOKER_RANK, RANK, RANKS, SUIT, SUITS, Card, Cards, in_order, opener
from engine.moves import PASS, Move
from engine.playbook import Page, Playbook, playbook
from engine.plays import SET, SHORTEST_RUN, Play, beats, straights
from engine.tricks import follows


@lru_cache(maxsize=1 << 14)
def _without(group: Cards, cards: Cards) -> Cards | None:
    """What is left of the group, or None if it lacks one of the cards."""
    rest = list(group)
    for card in cards:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)


@lru_cache(maxsize=1 << 12)
def _runs_of(suit: Cards, jokers: int) -> list[Cards]:
    """From the different cards of one suit. A joker may also stand for a card that is held."""
    lines: list[Cards] = []
    for card in suit:
        lines += [(card,), *[(*line, card) for line in lines if _gaps((*line, card)) <= jokers]]
    return [
        (*line, *[JOKER] * used)
        for line in lines
        if len(line) > 1
        for used in range(_gaps(line), jokers + 1)
        if SHORTEST_RUN <= len(line) + used <= len(RANKS)
    ]


def _holds_more_than_jumps(page: Page, moves: list[Move]) -> bool:
    """A jump is never compulsory."""
    return not all(page.is_jump(move.cards) for move in moves)


def _gaps(line: Cards) -> int:
    return RANK[line[-1]] - RANK[line[0]] + 1 - len(line)


class Hand:
    __slots__ = ("_book", "_fives", "_groups", "_is_wild", "size")

    def __init__(self, book: Playbook, cards: Cards) -> None:
        """The cards are in card order."""
        groups: list[Cards] = [()] * (JOKER_RANK + 1)
        for card in cards:
            groups[RANK[card]] += (card,)
        self._book = book
        self._groups = groups
        self._is_wild = book.rules.wild_jokers
        # Five-card plays are found when first needed, then only struck off.
        self._fives: list[Play] | None = None if book.rules.five_card_hands else []
        self.size = len(cards)

    @property
    def cards(self) -> Cards:
        return tuple(chain.from_iterable(self._groups))

    def copy(self) -> "Hand":
        twin = Hand.__new__(Hand)
        twin._book, twin._fives, twin.size = self._book, self._fives, self.size
        twin._groups, twin._is_wild = self._groups.copy(), self._is_wild
        return twin

    def plus(self, cards: Iterable[Card]) -> "Hand":
        return Hand(self._book, in_order((*self.cards, *cards)))

    def take(self, cards: Cards) -> bool:
        """Removes the cards, which are in card order, if all are here; else changes nothing."""
        rank = RANK[cards[0]]
        if rank == RANK[cards[-1]]:
            if (rest := _without(self._groups[rank], cards)) is None:
                return False
            self._groups[rank] = rest
        else:
            groups = self._groups.copy()
            for card in cards:
                if (rest := _without(groups[RANK[card]], (card,))) is None:
                    return False
                groups[RANK[card]] = rest
            self._groups = groups
        self.size -= len(cards)
        if self._fives:
            untouched = set(cards).isdisjoint
            self._fives = [play for play in self._fives if untouched(play.cards)]
        return True

    def leads(self, must_open: bool) -> list[Move]:
        if must_open:
            return self._openings()
        leads = self._book.leads
        moves: list[Move] = []
        for group in filter(None, self._wild_groups() if self._is_wild else self._groups):
            moves += leads[group]
        if self._fives != []:
            moves += [play.move for play in self._five_card_plays()]
        elif self._book.rules.runs:
            moves += [self._book.plays[cards].move for cards in self._runs()]
        return moves

    def answers(self, page: Page) -> list[Move]:
        """The plays that may follow the pile, then passing where that is allowed."""
        pile = page.pile
        if pile is not None and pile.kind is not SET:
            moves = self._long_answers(page, pile)
        else:
            moves, answers = [], page.answers
            for group in (self._wild_groups() if self._is_wild else self._groups)[
                page.lowest_rank :
            ]:
                if group:
                    moves += answers[group]
        if moves and self._book.rules.must_play and _holds_more_than_jumps(page, moves):
            return moves
        moves.append(PASS)
        return moves

    def jumps(self, page: Page) -> list[Move]:
        return page.jumps(self._groups[page.pile.rank]) if page.pile else []

    def partings(self, kind: str, count: int) -> list[Move]:
        """The ways to "give" or "discard" so many cards."""
        return [Move(kind, cards) for cards in self._book.choices(self.cards, count)]

    def _long_answers(self, page: Page, pile: Play) -> list[Move]:
        rules = self._book.rules
        plays = (
            [*map(page.plays.__getitem__, self._runs())] if rules.runs else self._five_card_plays()
        )
        if jokers := self._groups[JOKER_RANK]:
            plays = [*plays, page.plays[jokers[:1]]]
        if rules.runs:
            return [play.move for play in plays if follows(rules, page.state, play)]
        # No state bears on five-card hands, and a hand may have hundreds.
        return [play.move for play in plays if beats(rules, play, pile)]

    def _openings(self) -> list[Move]:
        book, card = self._book, opener(self._book.rules, self.cards)
        every = self if book.every_suit else Hand(playbook(book.rules, True), self.cards)
        moves = [move for move in every.leads(False) if card in move.cards]
        if book.every_suit:
            return moves
        picks = book.unlike(move.cards for move in moves)
        return [book.plays[cards].move for cards in picks]

    def _wild_groups(self) -> list[Cards]:
        *naturals, jokers = self._groups
        joining = jokers[: self._book.rules.max_set - 1]
        return [*[group and group + joining for group in naturals], jokers]

    def _runs(self) -> list[Cards]:
        *naturals, jokers = self._groups
        suits: list[dict[Card, None]] = [{} for _ in SUITS]
        for card in chain.from_iterable(naturals):
            suits[SUIT[card]][card] = None
        wild = min(len(jokers), len(RANKS)) if self._is_wild else 0
        return [run for suit in suits for run in _runs_of(tuple(suit), wild)]

    def _five_card_plays(self) -> list[Play]:
        if self._fives is None:
            plays = self._book.plays
            # A straight flush is found twice.
            self._fives = [plays[cards] for cards in dict.fromkeys(self._five_card_picks())]
        return self._fives

    def _five_card_picks(self) -> list[Cards]:
        groups = self._groups[:JOKER_RANK]
        picks: list[Cards] = []
        for a, b, c, d, e in straights(self._book.rules):
            if groups[a] and groups[b] and groups[c] and groups[d] and groups[e]:
                picks += product(groups[a], groups[b], groups[c], groups[d], groups[e])
        suits: list[list[Card]] = [[] for _ in SUITS]
        for card in chain.from_iterable(groups):
            suits[SUIT[card]].append(card)
        for suit in suits:
            if len(suit) >= 5:
                picks += combinations(suit, 5)
        for rank, group in enumerate(groups):
            if len(group) < 3:
                continue
            for size in range(3, len(group) + 1):
                lower = [rest for other in groups[:rank] for rest in combinations(other, 5 - size)]
                higher = [
                    rest for other in groups[rank + 1 :] for rest in combinations(other, 5 - size)
                ]
                for most in combinations(group, size):
                    picks += [rest + most for rest in lower]
                    picks += [most + rest for rest in higher]
        return picks
