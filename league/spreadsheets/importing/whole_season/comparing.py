"""Telling a workbook's new rows from those that its season has. What is stored never changes."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from league.calc.names import writable
from league.spreadsheets.exporting.stored_rows import SOURCES, Values
from league.spreadsheets.importing.plan import NightPlan, Plan
from league.spreadsheets.reading.values import clean
from league.spreadsheets.reading.whole_season import PLAYERS, SHEETS, Entry

Rows = dict[str, list[Entry]]


def compare(plan: Plan, rows: Rows, stored: dict[str, dict[int, Values]]) -> tuple[Rows, Rows]:
    """The rows that the season lacks, and those that it has otherwise."""
    keys = {player.pk: player.name_key for player in plan.players.values()}
    new, differing = {}, {}
    for title, written in rows.items():
        kept = [
            row | {name: keys.get(row[name]) for name in PLAYERS if name in row}
            for row in stored[title].values()
        ]
        _same, others, kept = _paired(written, kept, [*SOURCES[title].columns])
        key = [name for name in SHEETS[title].key if name != "date"]
        differing[title], new[title], kept = _paired(others, kept, key)
    return new, differing


def _paired(
    written: list[Entry], stored: list[Values], columns: list[str]
) -> tuple[list[Entry], list[Entry], list[Values]]:
    """The written rows that have a partner, then the written and the stored that have none."""
    counts = Counter(_cells(row, columns) for row in stored)

    def takes_one(row: Values) -> bool:
        cells = _cells(row, columns)
        is_there = counts[cells] > 0
        counts[cells] -= is_there
        return is_there

    paired: list[Entry] = []
    unpaired: list[Entry] = []
    for row in written:
        (paired if takes_one(row) else unpaired).append(row)
    return paired, unpaired, [*filter(takes_one, stored)]


def _cells(row: Values, columns: Iterable[str]) -> tuple[Any, ...]:
    return tuple(_comparable(row[name]) for name in columns)


def _comparable(value: Any) -> Any:
    if isinstance(value, NightPlan):
        return value.stored_id or value
    # A stored reason may have line breaks and marks that a cell does not bring back.
    return (clean(writable(value)) or None) if isinstance(value, str) else value
