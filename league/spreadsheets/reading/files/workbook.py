"""From the bytes of an XLSX workbook to sheets of cells, within the limits."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from league.core.refusals import Refusal
from league.spreadsheets.reading import limits
from league.spreadsheets.reading.limits import require_within
from league.spreadsheets.reading.progress import Progress, counted

ZIP_MARK = b"PK\x03\x04"
OLD_WORKBOOK_MARK = b"\xd0\xcf\x11\xe0"
CHUNK = 1_000_000
# Every other part is streamed or left unread.
_HELD_WHOLE = re.compile(r"(?!.*(?:worksheets/[^/]*$|pivotCache|calcChain)).*\.(?:xml|rels)")
# The library reports a damaged part with whatever error its parsing ran into.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, LookupError, ValueError, TypeError)
_MORE_DAMAGE = (SyntaxError, AttributeError, ArithmeticError, RuntimeError)

# Its remarks are about formatting and extensions that it leaves out.
warnings.filterwarnings("ignore", module="openpyxl")


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_MARK, OLD_WORKBOOK_MARK))


def unpacked_size(data: bytes) -> int:
    """The archive's own word, to which unpacking is held. Of any other file, its length."""
    if not data.startswith(ZIP_MARK):
        return len(data)
    with _readable(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(part.file_size for part in archive.infolist())


class Workbook:
    def __init__(self, data: bytes, progress: Progress) -> None:
        # Imported here, since openpyxl brings NumPy, which would slow the start of every command.
        from league.spreadsheets.reading.files.cells import OpenBook

        if data.startswith(OLD_WORKBOOK_MARK):
            message = _("This is an old XLS workbook, or has a password. Save it as plain XLSX.")
            raise Refusal("bad_workbook", message)
        require_within(unpacked_size(data), limits.MOST_UNPACKED_BYTES, _("bytes when unpacked"))
        self.data, self.progress = data, progress
        self.cells_read = 0
        with _readable():
            self.row_count = _count_rows(data)
            self._book = OpenBook(data)
        require_within(len(self._book.parts), limits.MOST_SHEETS, _("sheets"))
        self.names, self.visible = list(self._book.parts), self._book.visible

    def rows(self, name: str) -> list[list[str]]:
        rows = []
        stage = _("Opening the workbook")
        with _readable():
            for row in counted(self._book.rows(name), self.progress, stage, self.row_count):
                self.cells_read += len(row)
                rows.append(row)
                if len(row) > limits.MOST_COLUMNS:
                    require_within(len(row), limits.MOST_COLUMNS, _("columns"))
                if len(rows) > limits.MOST_ROWS:
                    require_within(len(rows), limits.MOST_ROWS, _("rows"))
                if self.cells_read > limits.MOST_CELLS:
                    require_within(self.cells_read, limits.MOST_CELLS, _("cells"))
        return rows


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, *_MORE_DAMAGE) as error:
        message = _("The file is damaged, or is not an XLSX workbook. Save it as XLSX or CSV.")
        raise Refusal("bad_workbook", message) from error


def _count_rows(data: bytes) -> int:
    """Skims the XML without parsing it, so that a workbook past a limit is refused quickly."""
    rows = cells = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for part in archive.infolist():
            if _HELD_WHOLE.fullmatch(part.filename):
                things = _("bytes of texts or of formatting")
                require_within(part.file_size, limits.MOST_BYTES_HELD_WHOLE, things)
            elif "worksheets/" in part.filename:
                with archive.open(part) as stream:
                    in_this_row = 0
                    while chunk := stream.read(CHUNK):
                        new_rows = chunk.count(b"<row ") + chunk.count(b"<row>")
                        new_cells = sum(map(chunk.count, (b"<c ", b"<c>", b"<c/")))
                        rows, cells = rows + new_rows, cells + new_cells
                        in_this_row = 0 if new_rows else in_this_row + new_cells
                        require_within(rows, limits.MOST_ROWS, _("rows"))
                        require_within(cells, limits.MOST_CELLS, _("cells"))
                        if in_this_row > limits.COLUMNS_OF_A_SHEET:
                            require_within(in_this_row, limits.MOST_COLUMNS, _("columns"))
    return rows
