"""Writing rows as a workbook, with text kept as text."""

import io
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from league.calc.names import writable
from league.spreadsheets.exporting.writing import Listing
from league.spreadsheets.reading.values import is_blank
from league.spreadsheets.spreadsheet_text import escape

ROWS_OF_A_SHEET = 1_048_576
COLUMN_WIDTH = 14
WIDER = {"player": 22, "name": 22, "ahead": 22, "behind": 22, "setting": 26, "reason": 36}


def workbook_of(listing: Listing) -> bytes:
    book = Workbook(write_only=True)
    for one in (listing, *listing.more):
        _write(book, one)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _write(book: Workbook, listing: Listing) -> None:
    sheet, rows = _new_sheet(book, listing), 1
    for group in listing.groups:
        if rows + len(group) > ROWS_OF_A_SHEET:
            sheet, rows = _new_sheet(book, listing), 1
        for row in group:
            sheet.append([_text(sheet, v) if isinstance(v, str) else v for v in row])
        rows += len(group)


def _new_sheet(book: Workbook, listing: Listing) -> Any:
    sheet = book.create_sheet(listing.title)
    sheet.freeze_panes = "A2"
    for column, name in enumerate(listing.header, 1):
        # At the usual width, a date shows as ########.
        sheet.column_dimensions[get_column_letter(column)].width = WIDER.get(name, COLUMN_WIDTH)
    cells = [_text_cell(sheet, text) for text in listing.header]
    for cell in cells:
        cell.font = Font(bold=True)
    sheet.append(cells)
    return sheet


def _text(sheet: Any, text: str) -> Any:
    # A bare string is much quicker to write than a cell.
    is_plain = text[:1].isalnum() and text.isprintable() and not is_blank(text)
    return text if is_plain else _text_cell(sheet, text)


def _text_cell(sheet: Any, text: str) -> Any:
    """A cell of the type text, which no spreadsheet runs, so it needs no apostrophe to show."""
    text = writable(text)
    # An import would take one of its own for an escape, and a bare dash for nobody.
    cell = WriteOnlyCell(sheet, escape(text) if text[:1] == "'" or is_blank(text) else text)
    cell.data_type = "s"
    if escape(text) != text:
        cell.quotePrefix = True  # It stays text when somebody edits the cell.
    return cell
