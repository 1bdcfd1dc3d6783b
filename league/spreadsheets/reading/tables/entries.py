"""What every table comes down to: a deal, a player and a value, still as it was written."""

from dataclasses import dataclass, field
from typing import NamedTuple

from league.spreadsheets.reading.problems import Cell
from league.spreadsheets.reading.results import Spelling, TableKey
from league.spreadsheets.reading.tables.columns import Column
from league.spreadsheets.reading.tables.shapes import Slot

Claims = tuple[tuple[str, Spelling], ...]


class Entry(NamedTuple):
    # A name key. Empty where the name was rejected.
    player: str
    value: str
    score: str
    row: int
    slot: Slot

    @property
    def name_cell(self) -> Cell:
        return self._cell(self.slot.name or self.slot.value)

    @property
    def value_cell(self) -> Cell:
        return self._cell(self.slot.value or self.slot.name)

    @property
    def score_cell(self) -> Cell:
        return self._cell(self.slot.score or self.slot.value)

    def _cell(self, column: Column | None) -> Cell:
        return Cell(self.row, column.at if column else 0)


@dataclass(slots=True)
class Group:
    """The entries of one deal, or of one night. A key that was rejected is None."""

    table: TableKey | None
    number: int | None
    entries: list[Entry] = field(default_factory=list)
    # Whom the sheet calls its "winner" or "loser".
    claims: Claims = ()
