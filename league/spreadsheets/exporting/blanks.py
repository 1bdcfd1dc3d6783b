"""An empty sheet in each layout, for a club to fill in."""

from collections.abc import Sequence
from datetime import date, timedelta

from league.spreadsheets.exporting.writing import Listing

LAYOUT_NAMES = ("order", "long", "grid", "totals")
_KEY = ("date", "table", "deal")
_STAND_INS = [f"Player {number}" for number in range(1, 6)]


def blank_listing(layout: str, players: Sequence[str], today: date) -> Listing:
    """The grid's columns and the totals' rows start with the players that the league has."""
    headers = {
        "order": [*_KEY, "1st", "2nd", "3rd", "4th", "5th", "6th", "7th"],
        "long": [*_KEY, "player", "place"],
        "grid": [*_KEY, *players, *_STAND_INS[len(players) :]],
        "totals": ["player", *(str(today - timedelta(weeks=back)) for back in (2, 1, 0))],
    }
    rows = [[name] for name in players] if layout == "totals" else []
    return Listing("Results", headers[layout], [rows])
