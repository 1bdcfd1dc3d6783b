"""All that one seat may know of a deal. It holds no way back to the deal itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from engine.cards import Card, Cards, opener
from engine.events import Event
from engine.hand import Hand
from engine.moves import Move
from engine.playbook import playbook
from engine.plays import Play, classify, set_of
from engine.prompts import Prompt, ways_to_beat
from engine.roles import Role, Tribute, role_for
from engine.rules import Rules
from engine.tricks import TrickState

Phase = Literal["exchange", "play", "social", "over"]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    rules: Rules
    seat: int | None  # None for a spectator.
    hand: Cards
    ranking: tuple[int, ...] | None  # As the deal began; None in a table's first deal.
    sequence: int  # Moves so far, leaving included.
    phase: Phase
    waiting: tuple[int, ...]  # Seats due to give, lead, answer this pile or discard, in order.
    counts: tuple[int, ...]  # Cards held, by seat; 0 for one who left.
    places: tuple[int | None, ...]  # By seat, from 1, once settled.
    bottom: tuple[int, ...]  # Those who left, fouled or fell, from the last place up.
    left: tuple[int, ...]  # In order of leaving.
    owed: tuple[Tribute[int], ...]  # Exchanges whose receiver has still to give back.
    must_open: bool  # The lead must hold the opening card.
    state: TrickState
    lead: int  # Who leads next as things stand; if out of cards, the next seat clockwise does.
    passed: tuple[int, ...]  # In this trick; in an open trick, since the last play.
    excused: tuple[int, ...]  # Of those, the ones whose pass does not bind.
    log: tuple[Event, ...]

    @property
    def pile(self) -> Play | None:
        """The play to beat."""
        return self.state.pile

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def turn(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.turn

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def top(self) -> int | None:
        """The seat whose play is on top of the pile."""
        return self.lead if self.pile else None

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that got rid of their cards without a foul, in order."""
        gone = [
            seat for seat, held in enumerate(self.counts) if not held and seat not in self.bottom
        ]
        return tuple(sorted(gone, key=lambda seat: self.places[seat] or 0))

    @property
    def roles(self) -> tuple[Role, ...] | None:
        """The role that each seat began the deal with."""
        if self.ranking is None:
            return None
        places = (self.ranking.index(seat) + 1 for seat in range(self.players))
        return tuple(role_for(place, self.players) for place in places)

    @property
    def trick(self) -> tuple[Event, ...]:
        """The plays and passes of the trick in progress."""
        return self._tricks()[-1]

    @property
    def last_trick(self) -> tuple[Event, ...]:
        """Those of the last finished trick. Its last play won it."""
        return self._tricks()[-2]

    def _tricks(self) -> list[tuple[Event, ...]]:
        tricks: list[tuple[Event, ...]] = [(), ()]
        for event in self.log:
            if event.kind == "sweep":
                tricks.append(())
            elif event.kind in ("play", "pass"):
                tricks[-1] += (event,)
        return tricks

    def legal_moves(self, every_suit: bool = False) -> list[Move]:
        """As `Deal.legal_moves` on this seat's turn, else none. `every_suit` omits no move."""
        if not self.my_turn:
            return []
        book = playbook(self.rules, every_suit)
        hand = Hand(book, self.hand)
        if self.phase == "exchange":
            return hand.partings("give", self.owed[0].cards)
        if self.phase == "social":
            return hand.partings("discard", 1)
        return hand.answers(book.page(self.state)) if self.pile else hand.leads(self.must_open)

    def jump_ins(self, every_suit: bool = False) -> list[Move]:
        """This seat's own jumps, in turn or out of it."""
        if not self.rules.jump_in or self.seat == self.top:
            return []
        book = playbook(self.rules, every_suit)
        return Hand(book, self.hand).jumps(book.page(self.state))

    @property
    def playable(self) -> frozenset[Card]:
        """The cards that are in some legal move."""
        return frozenset(card for move in self.legal_moves(True) for card in move.cards)

    def play_of(self, cards: Cards) -> Play:
        """What the cards of a legal move or a jump are, played now."""
        return self._read(cards, self.state.is_reversed)

    def story(self) -> Iterator[tuple[Event, Play | None]]:
        """The log, with each play as it was read when it was made."""
        in_revolution = is_jacked_back = False
        for event in self.log:
            is_reversed = in_revolution != is_jacked_back
            yield event, self._read(event.cards, is_reversed) if event.kind == "play" else None
            in_revolution ^= event.kind == "revolution"
            is_jacked_back = event.kind != "sweep" and is_jacked_back != (event.kind == "jack_back")

    def _read(self, cards: Cards, is_reversed: bool) -> Play:
        return classify(self.rules, cards, is_reversed) or set_of(self.rules, cards)

    @property
    def prompt(self) -> Prompt:
        """What the seat whose turn it is has to do."""
        if self.phase == "over":
            return Prompt("over")
        if self.phase == "exchange":
            return Prompt("give", self.owed[0].cards)
        if self.phase == "social":
            return Prompt("discard")
        if self.state.must_match:
            return Prompt("match")
        if self.pile:
            return Prompt("beat", ways=ways_to_beat(self.rules, self.state, self.pile))
        if self.must_open:
            return Prompt("open", card=opener(self.rules, self.hand) if self.my_turn else None)
        return Prompt("lead")

    def as_dict(self) -> dict[str, Any]:
        """The view in JSON's own types."""
        return {
            "rules": self.rules.as_dict(),
            "seat": self.seat,
            "hand": list(self.hand),
            "ranking": None if self.ranking is None else list(self.ranking),
            "sequence": self.sequence,
            "phase": self.phase,
            "turn": self.turn,
            "prompt": self.prompt.code,
            "counts": list(self.counts),
            "places": list(self.places),
            "left": list(self.left),
            "passed": list(self.passed),
            "pile": self.pile and {"seat": self.top, "cards": list(self.pile.cards)},
            "legal_moves": [str(move) for move in self.legal_moves(True)],
            "jump_ins": [str(move) for move in self.jump_ins(True)],
            "is_reversed": self.state.is_reversed,
            "locked_suits": list(self.state.locked_suits),
            "must_match": self.state.must_match,
            "log": [event._asdict() | {"cards": list(event.cards)} for event in self.log],
        }
