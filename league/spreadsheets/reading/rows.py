"""The rows below a header, and the table that each belongs to. The same in every layout."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import islice

from django.utils.translation import gettext as _

from engine.rules import MOST_PLAYERS
from league.calc.names import name_key
from league.spreadsheets.reading.choices import Choices
from league.spreadsheets.reading.dates import Dates, EitherWay
from league.spreadsheets.reading.headers import KEY_FIELDS, Header, Sheet
from league.spreadsheets.reading.limits import MOST_NAMES
from league.spreadsheets.reading.problems import Cell, quoted, some_of
from league.spreadsheets.reading.progress import Progress, counted
from league.spreadsheets.reading.results import Results, Spelling, TableKey
from league.spreadsheets.reading.values import (
    NO_SAVED_VALUE,
    clean,
    is_blank,
    whole_number,
)

# What the database's columns hold, with room to carry on.
HIGHEST = {"round": 30_000, "table": 1_000_000, "deal": 2_100_000_000}

_TOTAL = re.compile(
    r"(?:grand |sub-?|season |night )?(?:totals?|sums?|averages?|avg)\b.*", re.IGNORECASE
)
_BARE_TOTAL = re.compile(r"(?:grand |sub-?)?(?:totals?|sum|average) ?:?", re.IGNORECASE)
_BAD_NUMBER = re.compile(r"[-+]?(?:[\d.,]+(?:e[-+]?\d+)?|nan|inf|infinity)", re.IGNORECASE)
_UNSPLIT = re.compile(r"\d[^,;|]*(?:[,;|][^,;|]*){3}")


def may_label_a_total(text: str) -> bool:
    """Also true of a name such as Total Tom, so the row's numbers must bear it out."""
    return bool(_TOTAL.fullmatch(text))


class Rows:
    """Yields the number and cells of each row that holds a result, and reads its key cells."""

    def __init__(
        self,
        sheet: Sheet,
        header: Header,
        results: Results,
        choices: Choices,
        sheet_name: str,
        progress: Progress,
    ) -> None:
        self.sheet, self.header, self.results = sheet, header, results
        self._split, self._sheet_name, self._progress = choices.split, sheet_name, progress
        self._clean = lru_cache(MOST_NAMES)(clean)
        self._name_key = lru_cache(MOST_NAMES)(name_key)
        dates = set(self.column("date"))
        if header.layout == "totals":
            dates = {header.cells[column] for column in header.series}
        self._read_date = lru_cache(None)(Dates(dates, choices.day_first).read)
        self._bad_dates: set[str] = set()
        # The rows without a result, which the preview lists.
        self.passed_over: list[int] = []
        # A key cell that is empty means the last one written above it.
        self._above: dict[str, Spelling] = {}
        self._table: TableKey | None = None
        self._table_is_read = False

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        header, outcome, passed_over = self.header, self.header.outcome, self.passed_over
        keys = [(name, header.fields[name]) for name in KEY_FIELDS if name in header.fields]
        used = {*outcome, *header.fields.values()}
        if header.layout == "totals":
            used = {*outcome, header.fields["player"], *(column for _name, column in keys)}
        width = max(len(header.cells), *used) + 1
        for column, text in enumerate(header.cells):
            if text == NO_SAVED_VALUE:
                self.results.reject_unsaved(Cell(header.row, column))
        below = counted(self._below(), self._progress, _("Reading rows"), len(self.sheet))
        for row, raw in enumerate(below, header.row + 1):
            cells = [*map(self._clean, raw), *[""] * (width - len(raw))]
            if not any(cells) or cells[: len(header.cells)] == header.cells:
                continue
            if self._is_total(cells):
                passed_over.append(row)
                continue
            if NO_SAVED_VALUE in cells:
                for column in (column for column in used if cells[column] == NO_SAVED_VALUE):
                    self.results.reject_unsaved(Cell(row, column))
            self._carry_down(row, cells, keys)
            if self._has_result(raw, cells, outcome):
                yield row, cells
            elif _UNSPLIT.match(cells[0]):
                self.results.reject(Cell(row, 0), _("This row is not split like the header."))
            else:
                passed_over.append(row)
        if passed_over:
            sheet = self.results.here(Cell(0, 0)).sheet
            note = _("Rows without a result: %s.") % some_of(passed_over)
            self.results.notes.append(f"{quoted(sheet)}: {note}" if sheet else note)

    def column(self, field: str) -> Iterator[str]:
        """The cells below this field's header, in a pass of their own."""
        if (column := self.header.fields.get(field)) is not None:
            for cells in self._below():
                if column < len(cells):
                    yield self._clean(cells[column])

    def texts(self, columns: list[int]) -> set[str]:
        """Whatever stands in these columns."""
        return {self._clean(row[c]) for row in self._below() for c in columns if c < len(row)}

    def key_texts(self) -> list[str]:
        return [spelling.text for spelling in self._above.values()]

    def season(self, day: date | None) -> str:
        """The key of the current row's season; empty if the file does not say."""
        if self._split == "year" and day:
            return self.name("season", str(day.year), self.header.row, 0)
        if self._split == "sheet" and self._sheet_name:
            return self.name("season", clean(self._sheet_name), self.header.row, 0)
        return self._label("season")

    def read_date(self, text: str, cell: Cell) -> date | None:
        if text not in self._bad_dates:
            try:
                return self._read_date(text)
            except ValueError as error:
                self._bad_dates.add(text)
                self.results.reject(cell, str(error), isinstance(error, EitherWay))
        return None

    def table(self, row: int) -> TableKey | None:
        """The current row's table; None if one of its cells was rejected."""
        if not self._table_is_read:
            day, round_ = self._date(row), self.number("round", row, default=1)
            season, night = self.season(day), self._label("night")
            table = self._table_label(row)
            self._table = None
            is_named = self.results.bad_names.isdisjoint((season, night, table))
            if day and is_named and round_ is not None and table is not None:
                self._table = TableKey(season, day, night, round_, table)
            self._table_is_read = True
        return self._table

    def number(self, field: str, row: int, default: int | None = None) -> int | None:
        """The current row's round, table or deal number."""
        if field not in self._above:
            if default is None:
                self.results.reject(
                    Cell(row, self.header.fields[field]), _("The deal has no number.")
                )
            return default
        text, cell = self._above[field]
        number = whole_number(text, self.header.cells[cell.column].lower())
        number = whole_number(text, field) if number is None else number
        if number is None or number > HIGHEST[field]:
            cause = _("%(text)s is not a whole number from 0 to %(most)s.")
            self.results.reject(cell, cause % {"text": quoted(text), "most": f"{HIGHEST[field]:,}"})
            return None
        return number

    def name(self, kind: str, text: str, row: int, column: int) -> str:
        """The name's key. Its first spelling is kept."""
        return self.results.name(kind, text, Cell(row, column))

    def _below(self) -> Iterator[Sequence[str]]:
        return islice(self.sheet, self.header.row, None)

    def _has_result(self, raw: Sequence[str], cells: list[str], outcome: list[int]) -> bool:
        """Empties the cells that say "nobody"; a name that an export marked as text stays."""
        has_result = False
        for column in filter(cells.__getitem__, outcome):
            if is_blank(cells[column]) and not raw[column].startswith("'"):
                cells[column] = ""
            else:
                has_result = True
        if self.header.layout == "long" and cells[outcome[1]] and not cells[outcome[0]]:
            # With a place beside it, N/A is somebody's initials.
            written = self._clean("".join(raw[outcome[0] : outcome[0] + 1]))
            cells[outcome[0]] = written if written[:1].isalpha() else ""
        return has_result

    def _is_total(self, cells: list[str]) -> bool:
        """A label and nothing but sums. A player or a table may be called Total too."""
        header, fields = self.header, self.header.fields
        day = cells[fields["date"]] if "date" in fields else ""
        if header.layout == "totals":
            label = cells[fields["player"]] or next(filter(None, cells))
            return bool(_BARE_TOTAL.fullmatch(label))
        if header.places and not any(cells[column] for column in fields.values()):
            # Without a label, each column's count. Every deal has a first and a second.
            one, two, *rest = (cells[column] for column in header.places)
            is_counts = one == two and all(text.isdigit() for text in (one, *filter(None, rest)))
            if is_counts and one not in self.results.names["player"]:
                return True
        if day[:1].isdigit():
            # Below each night, a subtotal may repeat the date.
            label = cells[fields["deal"]] if "deal" in fields else ""
        else:
            label = next((text for text in cells if text[:1].isalpha()), "")
        if not label[:1].isalpha() or not may_label_a_total(label):
            return False
        column = cells.index(label)
        if header.layout == "long" and column == fields["player"]:
            place = cells[fields["place"]]
            return not place[:1].isalpha() and not 1 <= (whole_number(place) or 0) <= MOST_PLAYERS
        if header.layout == "grid":
            has_deal = "deal" in fields and whole_number(cells[fields["deal"]]) is not None
            is_key = column in (fields["date"], fields.get("deal"))
            return is_key or (not has_deal and label == next(filter(None, cells)))
        names = header.outcome if header.places else header.outcome[:1]
        return not any(letter.isalpha() for c in names if c != column for letter in cells[c])

    def _carry_down(self, row: int, cells: list[str], keys: list[tuple[str, int]]) -> None:
        for field, column in keys:
            text, above = cells[column], self._above.get(field)
            if text and (above is None or above.text != text):
                self._above[field] = Spelling(text, Cell(row, column))
                if field != "deal":
                    self._table_is_read = False
                if field == "date":
                    self._above.pop("night", None)

    def _date(self, row: int) -> date | None:
        if "date" not in self._above:
            self.results.reject(Cell(row, self.header.fields["date"]), _("The date is missing."))
            return None
        return self.read_date(*self._above["date"])

    def _label(self, field: str) -> str:
        if field not in self._above:
            return ""
        text, cell = self._above[field]
        return self.name(field, text, cell.row, cell.column)

    def _table_label(self, row: int) -> int | str | None:
        text = self._above["table"].text if "table" in self._above else ""
        is_number = whole_number(text, "table") is not None or _BAD_NUMBER.fullmatch(text)
        if not is_number and not is_blank(text):
            return self._label("table")
        return self.number("table", row, default=1)
