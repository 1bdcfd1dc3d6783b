"""One deal, from the exchange to a full finishing order: whose turn it is and what follows a move.

Every phase is a queue of the seats still to act. A move or a departure takes a seat off it, and
an empty queue ends the phase.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from engine import refusals
from engine.cards import Card, Cards, in_order, opener
from engine.dealing import checked_hands, checked_ranking, shuffled_hands
from engine.events import MOVES, Entry, seen_by
from engine.hand import Hand
from engine.moves import PASS, Move, parse_move
from engine.playbook import Step, playbook
from engine.plays import Play, is_social
from engine.roles import Tribute, tributes
from engine.rules import Rules
from engine.view import Phase, View


class Deal:
    def __init__(
        self, rules: Rules, hands: Sequence[Iterable[Card]], ranking: Sequence[int] | None = None
    ) -> None:
        """`ranking` is the seats from President down, or None in a table's first deal."""
        dealt = checked_hands(rules, hands, ranking is not None and rules.exchange != "none")
        self._start(rules, dealt, checked_ranking(ranking, len(dealt)))

    def _seat(
        self, rules: Rules, dealt: tuple[Cards, ...], ranking: tuple[int, ...] | None
    ) -> None:
        self.rules = rules
        self.dealt = dealt
        self.ranking = ranking
        self.turn: int | None = None
        self.over = False
        self._book = playbook(rules)
        self._hands = [Hand(self._book, cards) for cards in dealt]
        self._holders = [seat for seat, cards in enumerate(dealt) if cards]
        self._out: list[int] = []
        # Those who left, fouled or fell, from the last place up.
        self._bottom: list[int] = []
        self._left: list[int] = []
        self._phase: Phase = "exchange"
        self._waiting: list[int] = []
        self._owed: list[Tribute[int]] = []
        self._must_open = False
        self._lead = 0
        self._page = self._book.empty[False]
        self._trick: list[tuple[int, Play | None]] = []
        self._passed: list[int] = []
        # Of those, the ones who are due again once somebody plays, though passes bind.
        self._excused: list[int] = []
        self._log: list[Entry] = []

    def _start(
        self, rules: Rules, dealt: tuple[Cards, ...], ranking: tuple[int, ...] | None
    ) -> None:
        self._seat(rules, dealt, ranking)
        if ranking is None:
            card = opener(
                rules, chain(*dealt) if rules.opening_card else [hand[0] for hand in dealt]
            )
            self._lead = [card in hand for hand in dealt].index(True)
            self._must_open = rules.open_with_lowest
        else:
            self._lead = ranking[0 if rules.president_leads else -1]
            self._owed = tributes(ranking, rules.exchange)
            for payer, receiver, count in self._owed:
                self._hand_over("tribute", payer, receiver, dealt[payer][-count:])
            self._waiting = [tribute.receiver for tribute in self._owed]
        self._move_on()

    @classmethod
    def shuffled(
        cls, rules: Rules, players: int, rng: Random, ranking: Sequence[int] | None = None
    ) -> "Deal":
        hands = shuffled_hands(rules, players, rng, ranking)
        deal = cls.__new__(cls)
        deal._start(rules, tuple(map(in_order, hands)), checked_ranking(ranking, players))
        return deal

    @classmethod
    def from_view(cls, view: View, hands: Sequence[Iterable[Card]]) -> "Deal":
        """The view's position, supposing that the seats now hold these hands. It has no past."""
        held = tuple(map(in_order, hands))
        if tuple(map(len, held)) != view.counts:
            raise ValueError("The hands must be of the sizes that the view shows.")
        deal = cls.__new__(cls)
        deal._seat(view.rules, held, view.ranking)
        deal.dealt = ()
        deal.turn, deal.over, deal._phase = view.turn, view.over, view.phase
        deal._out, deal._bottom, deal._left = list(view.out), list(view.bottom), list(view.left)
        deal._waiting, deal._owed = list(view.waiting), list(view.owed)
        deal._must_open, deal._lead = view.must_open, view.lead
        deal._page = deal._book.page(view.state)
        deal._passed, deal._excused = list(view.passed), list(view.excused)
        deal._trick = [
            (turn.seat, deal._book.plays[turn.cards] if turn.cards else None) for turn in view.trick
        ]
        return deal

    def copy(self) -> "Deal":
        twin = type(self).__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if type(value) is list else value)
        twin._hands = [hand.copy() for hand in self._hands]
        return twin

    __copy__ = copy

    @property
    def finish_order(self) -> list[int]:
        """The seats from first to last; empty until the deal is over."""
        return [*self._out, *self._holders, *reversed(self._bottom)] if self.over else []

    @property
    def moves(self) -> list[tuple[int, str]]:
        """Every move so far as (seat, notation), with "leave" for leaving. It hides nothing."""
        return [
            (seat, kind if kind == "leave" else " ".join((kind, *cards)))
            for kind, seat, cards, _ in self._log
            if kind in MOVES
        ]

    def view(self, seat: int | None) -> View:
        """What this seat may know; with None, what a spectator may."""
        players = len(self._hands)
        if seat is not None and (type(seat) is not int or not 0 <= seat < players):
            raise ValueError(f"The seats are numbered from 0 to {players - 1}.")
        places: list[int | None] = [None] * players
        for place, who in enumerate(self.finish_order or self._out, start=1):
            places[who] = place
        for earlier, who in enumerate(self._bottom):
            places[who] = players - earlier
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self._hands[seat].cards,
            ranking=self.ranking,
            sequence=len([entry for entry in self._log if entry[0] in MOVES]),
            phase=self._phase,
            waiting=tuple(self._waiting),
            counts=tuple([hand.size for hand in self._hands]),
            places=tuple(places),
            bottom=tuple(self._bottom),
            left=tuple(self._left),
            owed=tuple(self._owed),
            must_open=self._must_open,
            state=self._page.state,
            lead=self._lead,
            passed=tuple(self._passed),
            excused=tuple(self._excused),
            log=tuple(seen_by(seat, self._log)),
        )

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to act. Where suits do not rank, one stands for its like."""
        if self.turn is None:
            return []
        hand = self._hands[self.turn]
        if (page := self._page).pile is not None:
            return hand.answers(page)
        if self._phase == "play":
            return hand.leads(self._must_open)
        if self._phase == "exchange":
            return hand.partings("give", self._owed[0].cards)
        return hand.partings("discard", 1)

    def jump_ins(self) -> list[tuple[int, Move]]:
        """The jumps that any seat could make now, clockwise from the top of the pile."""
        if not self.rules.jump_in:
            return []
        others = (seat for seat in self._clockwise(self._lead) if seat != self._lead)
        return [(seat, move) for seat in others for move in self._hands[seat].jumps(self._page)]

    def apply(self, seat: int, move: Move | str) -> None:
        """Makes the move, or raises IllegalMove and changes nothing."""
        if not isinstance(move, Move):
            move = parse_move(move)
        turn = self.turn
        if turn is None:
            raise refusals.deal_over()
        if type(seat) is not int or (seat != turn and not self._is_jump(seat, move)):
            raise refusals.not_your_turn()
        if self._phase == "play":
            if move.kind == "pass":
                self._pass(seat)
            elif move.kind == "play":
                self._play(seat, move.cards)
            else:
                raise refusals.nothing_owed(move.kind)
        elif self._phase == "exchange":
            self._give(seat, move)
        else:
            self._discard(seat, move)
        # Most moves end nothing, and this spares them a call.
        if self._waiting and len(self._holders) > 1:
            self.turn = self._waiting[0]
        else:
            self._move_on()

    def leave(self, seat: int) -> None:
        """The seat takes the lowest place still free, and its cards are dead."""
        if self.over:
            raise refusals.deal_over()
        if type(seat) is not int or seat not in self._holders:
            raise refusals.not_in_deal()
        for tribute in [tribute for tribute in self._owed if tribute.receiver == seat]:
            lowest = self._hands[seat].cards[: tribute.cards]
            self._hand_over("forced_give", seat, tribute.payer, lowest)
            self._owed.remove(tribute)
        self._drop("leave", seat)
        self._left.append(seat)
        if seat == self.turn:
            self._must_open = False
        self._move_on()

    def _is_jump(self, seat: int, move: Move) -> bool:
        may_jump = seat in self._holders and seat != self._lead
        return may_jump and move.kind == "play" and self._page.is_jump(move.cards)

    def _drop(self, kind: str, seat: int) -> None:
        """To the lowest place still free, with dead cards."""
        self._log.append((kind, seat, self._hands[seat].cards, None))
        self._hands[seat] = Hand(self._book, ())
        self._holders.remove(seat)
        self._bottom.append(seat)
        if seat in self._waiting:
            self._waiting.remove(seat)

    def _give(self, seat: int, move: Move) -> None:
        tribute = self._owed[0]
        if move.kind != "give" or len(move.cards) != tribute.cards:
            raise refusals.must_give(tribute.cards)
        self._hand_over("give", seat, tribute.payer, move.cards)
        del self._owed[0], self._waiting[0]

    def _hand_over(self, kind: str, seat: int, to: int, cards: Cards) -> None:
        if not self._hands[seat].take(cards):
            raise refusals.not_held()
        if to not in self._left:
            self._hands[to] = self._hands[to].plus(cards)
        self._log.append((kind, seat, cards, to))

    def _discard(self, seat: int, move: Move) -> None:
        if move.kind != "discard" or len(move.cards) != 1:
            raise refusals.must_discard()
        if not self._hands[seat].take(move.cards):
            raise refusals.not_held()
        self._log.append(("discard", seat, move.cards, None))
        del self._waiting[0]
        if not self._hands[seat].size:
            self._go_out(seat, is_foul=False)

    def _pass(self, seat: int) -> None:
        page = self._page
        if page.pile is None:
            raise refusals.must_lead()
        if self.rules.must_play and PASS not in self._hands[seat].answers(page):
            raise refusals.must_play()
        self._log.append(("pass", seat, (), None))
        self._trick.append((seat, None))
        self._passed.append(seat)
        del self._waiting[0]
        if page.state.must_match:
            self._page = self._book.page(page.state.after_a_pass())
            self._excused.append(seat)

    def _play(self, seat: int, cards: Cards) -> None:
        page, hand = self._page, self._hands[seat]
        step = page.steps.get(cards) or self._step(cards)
        if self._must_open and (card := opener(self.rules, hand.cards)) not in cards:
            raise refusals.must_open(card)
        if not hand.take(cards):
            raise refusals.not_held()
        if step.is_jump:
            self._log.append(("jump", seat, (), None))
        self._log.append(("play", seat, cards, None))
        self._must_open = False
        self._page, self._lead = step.page, seat
        self._trick.append((seat, step.play))
        if not hand.size:
            self._go_out(seat, step.is_foul)
        for kind in step.events:
            self._log.append((kind, seat, (), None))

        if self._excused:
            self._passed = [other for other in self._passed if other not in self._excused]
            self._excused = []
        trick = self.rules.trick
        if trick == "open":
            self._passed = []
        if step.clears:
            self._waiting = []
        elif trick == "once_around" and page.pile is not None:
            del self._waiting[0]
        else:
            self._waiting = waiting = self._clockwise(seat)
            if waiting and waiting[0] == seat:
                del waiting[0]
            for other in self._passed:
                if other in waiting:
                    waiting.remove(other)
        if step.skips and self._waiting and len(self._holders) > 1:
            self._trick.append((self._waiting[0], None))
            self._log.append(("skip", self._waiting.pop(0), (), None))

    def _step(self, cards: Cards) -> Step:
        try:
            step = self._page.step(cards)
        except KeyError:
            raise refusals.not_a_play() from None
        if step is None:
            raise refusals.does_not_beat()
        return step

    def _go_out(self, seat: int, is_foul: bool) -> None:
        self._holders.remove(seat)
        (self._bottom if is_foul else self._out).append(seat)
        self._log.append(("foul" if is_foul else "out", seat, (), None))
        falls = self.rules.president_falls and self._out == [seat]
        if falls and self.ranking and self.ranking[0] in self._holders:
            self._drop("fall", self.ranking[0])

    def _move_on(self) -> None:
        if len(self._holders) <= 1 and not self._owed:
            if self._page.pile is not None:
                self._sweep()
            self._phase, self._waiting, self._must_open = "over", [], False
            self.turn, self.over = None, True
            return
        if not self._waiting:
            trick = self._trick
            if self._page.pile is not None:
                self._sweep()
            if self.rules.social and is_social(trick, len(self._hands)):
                leader = trick[0][0]
                self._log.append(("social", leader, (), None))
                self._phase, self._waiting = "social", self._clockwise(leader)
            else:
                if self._lead not in self._holders:
                    self._lead = self._clockwise(self._lead)[0]
                self._phase, self._waiting = "play", [self._lead]
        self.turn = self._waiting[0]

    def _sweep(self) -> None:
        self._log.append(("sweep", self._lead, (), None))
        self._page, self._trick, self._passed = self._page.swept, [], []
        if self._excused:
            self._excused = []

    def _clockwise(self, first: int) -> list[int]:
        """The seats that hold cards, starting at this one."""
        at = bisect_left(self._holders, first)
        return self._holders[at:] + self._holders[:at]
