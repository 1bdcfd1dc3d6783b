"""The program that turns a workbook into grids of text, pickled on its standard output.

calamine sets memory aside for every cell between a sheet's corners, and aborts its process when
there is none. A file of 2 kB can ask for 3 GB, so this runs apart from the site, under a cap.
"""

import pickle
import sys
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import chain
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from league.spreadsheets.reading.files.archive import ZIP_MARK
from league.spreadsheets.reading.files.grid import Grid
from league.spreadsheets.reading.files.lost_text import with_lost_text, xls_errors
from league.spreadsheets.reading.files.workbook import HAS_PASSWORD, OUT_OF_MEMORY


def main(file: Path, most_memory: int) -> None:
    if sys.platform == "linux":
        import resource

        inherited, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        if inherited == resource.RLIM_INFINITY or most_memory < inherited:
            resource.setrlimit(resource.RLIMIT_AS, (most_memory, ceiling))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        pickle.dump(_read(file), sys.stdout.buffer)
    except PasswordError:
        sys.exit(HAS_PASSWORD)
    except MemoryError:
        sys.exit(OUT_OF_MEMORY)
    except CalamineError as error:
        sys.exit(OUT_OF_MEMORY if "limit exceeded" in str(error) else str(error))


def _read(file: Path) -> list[Grid]:
    data = file.read_bytes()
    if data.startswith(ZIP_MARK):
        file.write_bytes(with_lost_text(data))
        del data
        return list(_grids(file))
    grids = list(_grids(file))
    for sheet, row, column, text in xls_errors(data):
        if 0 <= sheet < len(grids) and row < len(grid := grids[sheet]) and column < grid.width:
            index = row * grid.width + column
            grid.cells[index] = grid.cells[index] or text
    return grids


def _grids(file: Path) -> Iterator[Grid]:
    with CalamineWorkbook.from_path(file) as book:
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                is_visible = sheet.visible == SheetVisibleEnum.Visible
                yield Grid(sheet.name, is_visible, *_cells(book.get_sheet_by_name(sheet.name)))


def _cells(sheet: CalamineSheet) -> tuple[int, list[str]]:
    # The rows start at the top, but at the first column that is used.
    margin = [""] * (sheet.start[1] if sheet.start else 0)
    rows = map(margin.__add__, sheet.iter_rows())
    return sheet.total_width + 1, list(map(_text, chain.from_iterable(rows)))


@lru_cache(maxsize=100_000, typed=True)
def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        if value.is_integer() and abs(value) < 2**53:
            return str(int(value))
        text = f"{value:.15g}"
        # As text, 1.125 could be more than a thousand.
        return text + "0" if text[-4:-3] == "." and "e" not in text else text
    return str(value)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
