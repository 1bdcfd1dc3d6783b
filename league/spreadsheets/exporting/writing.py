"""Writing rows as CSV or XLSX that a spreadsheet opens correctly, with text kept as text."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from league.calc.names import writable
from league.spreadsheets.spreadsheet_text import escape

Row = Sequence[str | int | float | date | None]


class Listing(NamedTuple):
    title: str
    header: Sequence[str]
    # Runs of rows that belong on one sheet, such as a deal's.
    groups: Iterable[Sequence[Row]]
    # Further sheets, which a CSV file leaves out.
    more: Iterable["Listing"] = ()


def as_csv(listing: Listing) -> bytes:
    # Excel takes a file for UTF-8 only if it has a byte-order mark.
    stream = io.TextIOWrapper(io.BytesIO(), "utf-8-sig", newline="")
    csv.writer(stream).writerows(
        [escape(writable(value)) if isinstance(value, str) else value for value in row]
        for row in chain([listing.header], chain.from_iterable(listing.groups))
    )
    stream.flush()
    return stream.buffer.getvalue()


def as_xlsx(listing: Listing) -> bytes:
    # Imported here, since openpyxl brings NumPy, which would slow the start of every command.
    from league.spreadsheets.exporting.xlsx import workbook_of

    return workbook_of(listing)


class Format(NamedTuple):
    write: Callable[[Listing], bytes]
    content_type: str


FORMATS = {
    "csv": Format(as_csv, "text/csv; charset=utf-8"),
    "xlsx": Format(as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
