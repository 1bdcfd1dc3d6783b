"""A file's results, night by night, as they are narrowed down to those that are new."""

from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from league.spreadsheets.importing.comparing.stored import StoredNight, StoredTotals
from league.spreadsheets.importing.plan import Order, SeasonPlan
from league.spreadsheets.reading.problems import Cell
from league.spreadsheets.reading.results import TableKey


class Row(NamedTuple):
    """A deal of the file."""

    table: TableKey
    number: int
    order: Order


class Total(NamedTuple):
    player: str
    points: Fraction
    cell: Cell


R = TypeVar("R", Row, Total)


@dataclass(eq=False, kw_only=True)
class _Part(Generic[R]):
    # Those for which nothing stored has been found.
    rows: list[R]
    has_known: bool = False
    # Why some of the rows may be stored after all, and which.
    doubt: str = ""
    doubted: list[R] = field(default_factory=list)

    def doubt_all(self, why: str) -> None:
        self.doubt, self.doubted = why, self.rows

    def leave_out_doubted(self) -> None:
        doubted = set(self.doubted)
        self.rows = [row for row in self.rows if row not in doubted]


@dataclass(eq=False)
class FileNight(_Part[Row]):
    season: SeasonPlan
    date: date
    label: str
    # The stored night that its label means, or else the one that holds its known deals.
    stored: StoredNight | None
    # False once its deal numbers are seen not to be those that are stored.
    keeps_numbers: bool = True

    def players(self) -> set[str]:
        return {player for row in self.rows for player in row.order}


@dataclass(eq=False)
class FileTotals(_Part[Total]):
    season: SeasonPlan
    # None for a whole season's.
    date: date | None
    stored: StoredTotals | None = None

    def players(self) -> set[str]:
        return {total.player for total in self.rows}
