"""Dates that a table keeps in rows, in place of a column."""

from league.spreadsheets.reading.dates import date_in, looks_like_a_date
from league.spreadsheets.reading.points import is_number
from league.spreadsheets.reading.problems import Cell
from league.spreadsheets.reading.results import Spelling
from league.spreadsheets.reading.tables.columns import Column, Table
from league.spreadsheets.reading.values import clean


def dates_across(table: Table, series: list[Column]) -> dict[Column, Spelling]:
    """Each column's date, from its header or from a row of dates next to the header."""
    header = table.header.row
    for row in (header, header - 1, header + 1) if series else ():
        cells = table.top[row - 1] if 0 < row <= len(table.top) else None
        texts = [cells[column.at] for column in series] if cells else [""]
        dates = [text for text in texts if looks_like_a_date(text)]
        if row != header and (dates != [*filter(None, texts)] or any(map(is_number, dates))):
            continue
        if dates:
            found, written = {}, None
            for column, text in zip(series, texts, strict=True):
                # One date may be merged over its deals.
                if text in dates:
                    written = Spelling(text, Cell(row, column.at))
                if written:
                    found[column] = written
            return found
    return {}


def date_lines(table: Table) -> dict[int, Spelling]:
    """The rows that hold a date and nothing else. One above the header alone may be any date."""
    found = {}
    for row, cells in enumerate(table.header.sheet, 1):
        filled = [*filter(None, cells)]
        text = clean(filled[0]) if len(filled) == 1 else ""
        if text and not is_number(text) and (looks_like_a_date(text) or date_in(text)):
            found[row] = Spelling(date_in(text) or text, Cell(row, cells.index(filled[0])))
    return found if max(found, default=0) > table.header.row else {}
