"""What happens in a deal, and who may see the cards involved."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Cards

# As the deal notes it, hiding nothing: kind, seat, cards, and the seat that receives them.
Entry = tuple[str, int, Cards, int | None]

MOVES = ("play", "pass", "give", "discard", "leave")


class Event(NamedTuple):
    """One line of a view's log. `cards` is empty when the viewer may not see them.

    play, pass, discard   the seat's move
    tribute, give         `count` cards went from `seat` to `to`
    forced_give           likewise: the lowest cards of a seat that is leaving
    leave                 the seat left, and its `count` cards are dead
    out                   the seat has no cards left
    foul                  likewise, but it takes the lowest place still free
    fall                  the President takes that place, and its `count` cards are dead
    jump                  the seat's play, which comes next, is a jump
    revolution, jack_back the seat's play flipped the ranks
    lock, clear           it locked the suits, or cleared the pile under a house rule
    skip                  the seat lost its turn
    sweep                 the trick ended, and the seat won it
    social                everyone discards, clockwise from the seat
    """

    kind: str
    seat: int
    cards: Cards = ()
    to: int | None = None
    count: int = 0  # type: ignore[assignment]


def seen_by(viewer: int | None, entries: Iterable[Entry]) -> list[Event]:
    if viewer is None:
        return list(map(_to_others, entries))
    return [
        _to_parties(entry) if entry[1] == viewer or entry[3] == viewer else _to_others(entry)
        for entry in entries
    ]


# Every view lists the whole log, and finding an event again is quicker than making it.
@lru_cache(maxsize=1 << 13)
def _to_parties(entry: Entry) -> Event:
    kind, seat, cards, to = entry
    return Event(kind, seat, cards, to, len(cards))


@lru_cache(maxsize=1 << 13)
def _to_others(entry: Entry) -> Event:
    kind, seat, cards, to = entry
    return Event(kind, seat, cards if kind == "play" else (), to, len(cards))
