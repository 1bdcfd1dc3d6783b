"""A deal as JSON: what it started from and its moves. Loading replays them under the rules."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from engine.cards import Card
from engine.deal import Deal
from engine.errors import BadRecord, IllegalMove
from engine.rules import Rules

VERSION = 1
# The longest possible deal, 192 singles each passed by 17 players, is under half of this.
LONGEST_RECORD = 200_000
_KEYS = ("version", "rules", "ranking", "hands", "moves")
# A record may lack any later switch, which then has its default.
_FIRST_SWITCHES = {
    *("min_players", "max_players", "jokers", "max_set", "power_twos", "top_spade", "social"),
    *("five_card_hands", "high_two_straight", "suits_rank", "trick", "open_with_lowest"),
    *("must_play", "president_leads"),
}


def save_deal(deal: Deal) -> str:
    """The record shows every hand: keep it from the players until the deal is over."""
    if not deal.dealt:
        raise ValueError("A deal made from a view has no past to save.")
    record = {
        "version": VERSION,
        "rules": {
            name: value
            for name, value in deal.rules.as_dict().items()
            if name in _FIRST_SWITCHES or value != getattr(Rules(), name)
        },
        "ranking": deal.ranking,
        "hands": [" ".join(hand) for hand in deal.dealt],
        "moves": deal.moves,
    }
    return json.dumps(record, separators=(",", ":"))


def load_deal(text: str | bytes) -> Deal:
    """The deal as it was saved, or BadRecord."""
    record = _read(text)
    try:
        rules = Rules(**record["rules"])
    except ValueError as error:
        raise BadRecord(f"The record's rules are wrong. {error}") from None
    hands = [hand.split() for hand in record["hands"]]
    return replay(rules, hands, record["ranking"], record["moves"])


def replay(
    rules: Rules,
    hands: Sequence[Iterable[Card]],
    ranking: Sequence[int] | None,
    moves: Iterable[Sequence[Any]],
) -> Deal:
    """The deal after these moves, given as `Deal.moves` lists them."""
    try:
        deal = Deal(rules, hands, ranking)
    except ValueError as error:
        raise BadRecord(f"The record's deal cannot start. {error}") from None
    for number, entry in enumerate(moves, start=1):
        match entry:
            case [int(seat), str(move)] if type(seat) is int:
                try:
                    deal.leave(seat) if move == "leave" else deal.apply(seat, move)
                except IllegalMove as error:
                    what = f"{move!r:.40} by seat {seat!s:.6}"
                    raise BadRecord(f"Move {number}, {what}, is refused. {error}") from error
            case _:
                raise BadRecord(f'Move {number} is not a seat and a move, such as [0, "pass"].')
    return deal


def _read(text: str | bytes) -> dict[str, Any]:
    if len(text) > LONGEST_RECORD:
        raise BadRecord(f"A record is at most {LONGEST_RECORD:,} characters long.")
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        raise BadRecord("The record is not valid JSON.") from None
    if not isinstance(record, dict) or type(record.get("version")) is not int:
        raise BadRecord("This is not the record of a deal: it has no version.")
    if record["version"] != VERSION:
        raise BadRecord(f"Only records of version {VERSION} can be read. Is this one newer?")
    if record.keys() != set(_KEYS):
        raise BadRecord(f"A record holds exactly these: {', '.join(_KEYS)}.")
    rules, hands = record["rules"], record["hands"]
    if not isinstance(rules, dict) or not rules.keys() >= _FIRST_SWITCHES:
        raise BadRecord("The record's rules must give every switch of the first release.")
    if unknown := sorted(rules.keys() - Rules().as_dict().keys()):
        raise BadRecord(f"The record has a switch {unknown[0]!r:.40}. Is it from a newer release?")
    if not isinstance(hands, list) or not all(isinstance(hand, str) for hand in hands):
        raise BadRecord('The record\'s hands must be a list such as ["3C 9D", "4H 2S", "JK"].')
    if not isinstance(record["ranking"], list | None):
        raise BadRecord("The record's ranking must be a list of seats, or null.")
    if not isinstance(record["moves"], list):
        raise BadRecord("The record's moves must be a list.")
    return record
