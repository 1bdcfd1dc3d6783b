"""An example in cards, which the engine can play to see whether it is true under some rules."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from engine import Deal, IllegalMove, Rules
from engine.cards import DECK, JOKER, Card, Cards, in_order

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

SEATS = 3


class Turn(NamedTuple):
    seat: int
    # Empty for a pass.
    cards: Cards

    @property
    def move(self) -> str:
        return " ".join(("play", *self.cards)) if self.cards else "pass"


@dataclass(frozen=True)
class Example:
    """Turns of a trick at a table of three, such as "5C, pass, 7D". "2:9H" is out of turn.

    `ending` is what the last turn shows: it "stands", is "refused", is "forced" since passing is
    refused, or causes an event of the engine's log, such as "sweep".
    """

    script: str
    caption: "StrOrPromise"
    ending: str = "stands"
    # Other switches that it takes for granted.
    given: dict[str, Any] = field(default_factory=dict)

    @property
    def turns(self) -> list[Turn]:
        turns = []
        for index, text in enumerate(self.script.split(", ")):
            seat, _colon, cards = text.rpartition(":")
            played = () if cards == "pass" else tuple(cards.split())
            turns.append(Turn(int(seat or index % SEATS), played))
        return turns

    def is_true_under(self, rules: Rules) -> bool:
        if JOKER in self.script and not rules.jokers:
            return False
        try:
            return self._plays_out(replace(rules, min_players=SEATS, max_players=SEATS + 1))
        except IllegalMove:
            return False

    def _plays_out(self, rules: Rules) -> bool:
        *earlier, last = self.turns
        rules = replace(rules, exchange="none", president_leads=False)
        deal = Deal(rules, self._hands(), ranking=[*range(1, SEATS), 0])
        for turn in earlier:
            deal.apply(turn.seat, turn.move)
        if self.ending == "refused":
            return _refuses(deal, last)
        if self.ending == "forced" and not _refuses(deal, Turn(last.seat, ())):
            return False
        before = len(deal.view(None).log)
        deal.apply(last.seat, last.move)
        # A social waits for its trick to end.
        while self.ending == "social" and deal.turn is not None and deal.view(None).pile:
            deal.apply(deal.turn, "pass")
        caused = {event.kind for event in deal.view(None).log[before:]}
        return self.ending in {"stands", "forced", *caused}

    def _hands(self) -> list[list[Card]]:
        """Each has a low card to spare, unless the example is about going out."""
        hands = [[card] for card in self._other_cards()[:SEATS]]
        if self.ending in ("foul", "fall"):
            hands[self.turns[-1].seat] = []
        for turn in self.turns:
            hands[turn.seat] += turn.cards
        return hands

    def _other_cards(self) -> Cards:
        return in_order(set(DECK).difference(*(turn.cards for turn in self.turns)))


class FirstLead(Example):
    """The holder of these cards leads them in a table's first deal, "forced" or by choice."""

    def _plays_out(self, rules: Rules) -> bool:
        (lead,), (*rest, spare) = self.turns, self._other_cards()
        deal = Deal(rules, [[*lead.cards, spare], rest[::2], rest[1::2]])
        if self.ending == "forced" and not _refuses(deal, Turn(0, (spare,))):
            return False
        return not _refuses(deal, lead)


class WinnersLead(Example):
    """The last deal's winner leads these cards."""

    def _plays_out(self, rules: Rules) -> bool:
        deal = Deal(replace(rules, exchange="none"), self._hands(), ranking=range(SEATS))
        return not _refuses(deal, self.turns[0])


class Tributes(Example):
    """What is handed up at a table of four, from the last place first. Its ending is "given"."""

    def _plays_out(self, rules: Rules) -> bool:
        low, paid = self._other_cards(), [turn.cards for turn in self.turns]
        hands = [list(low[seat:12:4]) for seat in range(4)]
        for hand, cards in zip(reversed(hands), paid, strict=False):
            hand += cards
        deal = Deal(rules, hands, ranking=range(4))
        logs = (deal.view(seat).log for seat in (3, 2))
        return paid == [event.cards for log in logs for event in log if event.cards]


def _refuses(deal: Deal, turn: Turn) -> bool:
    try:
        deal.copy().apply(turn.seat, turn.move)
    except IllegalMove:
        return True
    return False
