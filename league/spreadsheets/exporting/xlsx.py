"""Writing rows as a workbook, with text kept as text."""

import io
import re
from collections.abc import Sequence
from datetime import date
from itertools import chain, zip_longest
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import DEFAULT_FONT, Alignment, Font
from openpyxl.utils import get_column_letter

from league.calc.names import writable
from league.spreadsheets.exporting.writing import Listing, Row
from league.spreadsheets.reading.values import is_blank
from league.spreadsheets.spreadsheet_text import escape

ROWS_OF_A_SHEET = 1_048_576
COLUMN_WIDTH = 14
WIDER = {
    "player": 22,
    "name": 22,
    "ahead": 22,
    "behind": 22,
    "setting": 26,
    "value": 26,
    "reason": 36,
}
# A workbook spells a character as _x0041_, so such a run in a text has its own _ spelled.
_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def workbook_of(listing: Listing) -> bytes:
    book = Workbook(write_only=True)
    for one in (listing, *listing.more):
        _write(book, one)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _write(book: Workbook, listing: Listing) -> None:
    groups = iter(listing.groups)
    first = next(groups, ())
    sheet, rows = _new_sheet(book, listing, first), 1
    for group in chain([first], groups):
        if rows + len(group) > ROWS_OF_A_SHEET:
            sheet, rows = _new_sheet(book, listing, group), 1
        for row in group:
            sheet.append([_text(sheet, v) if isinstance(v, str) else v for v in row])
        rows += len(group)


def _new_sheet(book: Workbook, listing: Listing, sample: Sequence[Row]) -> Any:
    sheet = book.create_sheet(listing.title)
    sheet.freeze_panes = "A2"
    # On paper, a row stays on one page.
    sheet.sheet_properties.pageSetUpPr.fitToPage, sheet.page_setup.fitToHeight = True, 0
    for column, name in enumerate(listing.header, 1):
        # At the usual width, a date shows as ########.
        sheet.column_dimensions[get_column_letter(column)].width = WIDER.get(name, COLUMN_WIDTH)
    cells = [_text_cell(sheet, text) for text in listing.header]
    for cell in cells:
        cell.font = Font(name=DEFAULT_FONT.name, size=DEFAULT_FONT.size, bold=True)
    # Numbers stand on the right, where they would seem to belong to the next header.
    for cell, *values in zip_longest(cells, *sample):
        if cell is not None and {*map(type, values)} & {int, float, date}:
            cell.alignment = Alignment(horizontal="right")
    sheet.append(cells)
    return sheet


def _text(sheet: Any, text: str) -> Any:
    # A bare string is much quicker to write than a cell.
    is_plain = text[:1].isalnum() and text.isprintable() and "_x" not in text and not is_blank(text)
    return text if is_plain else _text_cell(sheet, text)


def _text_cell(sheet: Any, text: str) -> Any:
    """A cell of the type text, which no spreadsheet runs, so it needs no apostrophe to show."""
    text = _CODE.sub("_x005F_", writable(text))
    # An import would take one of its own for an escape, and a bare dash for nobody.
    cell = WriteOnlyCell(sheet, escape(text) if text[:1] == "'" or is_blank(text) else text)
    cell.data_type = "s"
    if escape(text) != text:
        cell.quotePrefix = True  # It stays text when somebody edits the cell.
    return cell
