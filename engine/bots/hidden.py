"""What a seat knows of the cards that it cannot see: for sure, and from the play so far."""

from collections import Counter
from itertools import chain
from random import Random

from engine.bots.encoding import play_of, starting_table
from engine.bots.kernel import turns
from engine.bots.kernel.primitives import clone
from engine.bots.kernel.records import MOST_TURNS_READ, NO_CARD, NOBODY, RANKS, Clues, Table
from engine.cards import ORDER, RANK, Card, Cards, opener, pack
from engine.view import View


class Hidden:
    def __init__(self, view: View) -> None:
        whole = pack(view.rules, view.players)
        shed = [card for e in view.log if e.kind in ("play", "discard") for card in e.cards]
        unseen = Counter(whole) - Counter([*view.hand, *shed])
        # By seat, this one's included.
        self.known = _known(view, unseen)
        rivals = [cards for seat, cards in enumerate(self.known) if seat != view.seat]
        self._pool = [*(unseen - Counter(chain(*rivals))).elements()]
        # Whoever paid this seat tribute kept no better card than the lower one paid.
        paid = [e for e in view.log if e.kind == "tribute" and e.to == view.seat]
        self._payer = paid[0].seat if paid else None
        self._ceiling = ORDER[paid[0].cards[0]] if paid else 0
        seats = sorted(range(view.players), key=lambda seat: seat != self._payer)
        # The seat that holds each card of a shuffle.
        self.owners = [at for at in seats for _ in range(view.counts[at] - len(self.known[at]))]
        # A deal from chosen hands may hold more cards than a pack does.
        self._pool += (whole * len(self.owners))[: max(len(self.owners) - len(self._pool), 0)]
        # The rest were discarded, left with their player, or never dealt.
        self.owners += [NOBODY] * (len(self._pool) - len(self.owners))

    def shuffled(self, rng: Random) -> list[Card]:
        cards = rng.sample(self._pool, len(self._pool))
        if self._payer is None:
            return cards
        cards.sort(key=lambda card: ORDER[card] > self._ceiling)
        kept = self.owners.count(self._payer)
        return cards[:kept] + rng.sample(cards[kept:], len(cards) - kept)


def _known(view: View, unseen: Counter[Card]) -> list[Cards]:
    """By seat: cards handed to it, and a first leader's opening card, if not played since."""
    known: list[Counter[Card]] = [Counter() for _ in view.counts]
    if view.ranking is None and view.log and view.log[0].kind == "play":
        known[view.log[0].seat][opener(view.rules, pack(view.rules, view.players))] = 1
    for event in view.log:
        known[event.seat] -= Counter(event.cards)
        if event.kind == "discard":  # It may have been any of them.
            known[event.seat].clear()
        elif event.to is not None:
            known[event.to].update(event.cards)
    return [
        view.hand if seat == view.seat else tuple((cards & unseen).elements())[: view.counts[seat]]
        for seat, cards in enumerate(known)
    ]


def clues_of(view: View) -> tuple[Clues, list[Table]]:
    """With the table as it stood at each of the turns in the clues."""
    clues = Clues()
    for event in view.log:
        for card in event.cards if event.kind == "play" else ():
            clues.played[event.seat * RANKS + RANK[card]] += 1
        if event.kind == "tribute" and event.to is not None and event.seat != view.seat:
            at = clues.tribute_count
            clues.payers[at], clues.receivers[at] = event.seat, event.to
            clues.tribute_sizes[at] = event.count
            clues.ceilings[at] = RANK[event.cards[0]] if event.cards else NO_CARD
            clues.tribute_count += not {event.seat, event.to} & {*view.bottom}
    past = [turn for turn in past_turns(view) if turn[1] != view.seat and view.counts[turn[1]]]
    past = past[-MOST_TURNS_READ:]
    clues.turn_count = len(past)
    for at, (_, seat, play) in enumerate(past):
        clues.seats[at], clues.plays[at] = seat, play
    return clues, [table for table, _, _ in past]


def past_turns(view: View) -> list[tuple[Table, int, int]]:
    """Each play and pass: the table before it, the seat and the move."""
    kinds = [event.kind for event in view.log]
    if "play" not in kinds:
        return []
    log = view.log[kinds.index("play") :]
    counts = list(view.counts)
    for event in log:
        if event.kind in ("play", "discard", "leave", "fall"):
            counts[event.seat] += event.count
    table, past = starting_table(view, counts, log[0].seat), []
    for event in log:
        if event.kind == "leave":
            turns.drop(table, event.seat)
            turns.move_on(table, table.turn)
        elif event.kind in ("play", "pass", "discard"):
            move = play_of(table, event.cards)
            if event.kind != "discard":
                past.append((clone(table), event.seat, move))
            turns.advance(table, event.seat, move)
            if table.turn == NOBODY:
                break
    return past
