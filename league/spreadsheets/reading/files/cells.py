"""A workbook's cells as text, in one pass over each sheet.

openpyxl opens the workbook and says what each cell means. Its own row iterator is left out: it
gives either formulas or their saved values, parses a sheet that states no size once more to find
it, and works out afresh each of the few values that a sheet of results repeats.
"""

import io
from collections.abc import Iterator
from datetime import date
from string import digits
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet._reader import CELL_TAG, FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser

from league.spreadsheets.reading.values import NO_SAVED_VALUE

MOST_REMEMBERED = 100_000


class OpenBook:
    def __init__(self, data: bytes) -> None:
        reader: Any = ExcelReader(io.BytesIO(data), keep_links=False)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        book, self._archive = reader.wb, reader.archive
        apply_stylesheet(self._archive, book)
        sheets = [pair for pair in reader.parser.find_sheets() if "chartsheet" not in pair[1].Type]
        # Where in the archive each sheet is, by its name.
        self.parts: dict[str, str] = {sheet.name: link.target for sheet, link in sheets}
        self.visible: list[str] = [s.name for s, _link in sheets if s.state == "visible"]
        # A cell finds its number format through a sheet, whichever one.
        self._any_sheet = book.create_sheet()
        self._parser: Any = WorkSheetParser(
            io.BytesIO(),
            reader.shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        self._known: dict[object, str] = {}

    def rows(self, name: str) -> Iterator[list[str]]:
        """Every row from the first, each up to its last cell with something in it."""
        done = 0
        with self._archive.open(self.parts[name]) as stream:
            for _event, element in iterparse(stream):
                if element.tag == ROW_TAG:
                    number = int(float(element.get("r", done + 1)))
                    if number <= done:
                        raise ValueError("The rows are out of order.")
                    yield from ([] for _skipped in range(done + 1, number))
                    yield self._row(element)
                    done = number
                    element.clear()

    def _row(self, element: Element) -> list[str]:
        row: list[str] = []
        column = 0
        for cell in element.findall(CELL_TAG):
            address = cell.get("r")
            column = column_index_from_string(address.rstrip(digits)) if address else column + 1
            if len(cell) and (text := self._read(cell)):
                row += [""] * (column - len(row))
                row[column - 1] = text
        return row

    def _read(self, cell: Element) -> str:
        kind, saved = cell.get("t"), cell.findtext(VALUE_TAG)
        # A formula whose saved value is empty text has the type "str".
        if not saved and cell.find(FORMULA_TAG) is not None and kind != "inlineStr":
            return "" if (kind, saved) == ("str", "") else NO_SAVED_VALUE
        key = (kind, cell.get("s"), saved or tuple(cell.itertext()))
        if key not in self._known:
            if len(self._known) > MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = _text(ReadOnlyCell(self._any_sheet, **self._parser.parse_cell(cell)))
        return self._known[key]


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return value.replace("_x000D_", "\r")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, int):
        # The format 000 shows 7 as 007.
        shown = cell.number_format if cell.has_style else ""
        return str(value).zfill(0 if shown.strip("0") else len(shown))
    if isinstance(value, float):
        text = f"{value:.15g}"
        # As text, 1.125 could be more than a thousand.
        return text + "0" if text[-4:-3] == "." and "e" not in text else text
    return str(value)
