"""How a file was read, in plain values that the page stores, shows and asks about."""

from itertools import islice
from typing import Any

from django.utils.text import Truncator

from league.spreadsheets.reading.choices import ONE_PLAYER
from league.spreadsheets.reading.reader import Reader
from league.spreadsheets.reading.tables.columns import Column
from league.spreadsheets.reading.tables.shapes import Shape
from league.spreadsheets.reading.tables.sheets import Found

ROWS_TO_SHOW = 4
TABLES_TO_SHOW = 4
COLUMNS_TO_SHOW = 60
NAMES_TO_SHOW = 8
LONGEST_CELL = 30


def as_read(reader: Reader) -> dict[str, Any]:
    # Sheets with one header are mapped together.
    distinct = {tuple(one.table.header.cells): one for one in reversed(reader.sheets.shown)}
    tables = [one for one in reader.sheets.shown if one in distinct.values()]
    tables.sort(key=lambda one: one.table.name != reader.sheets.asked_about)
    return {
        "sheets": [*reader.sheets.read.items()],
        "undated": reader.sheets.undated,
        "tables": [*map(_table, tables[:TABLES_TO_SHOW])],
        "numbers": reader.numbers,
        "sentences": [*reader.sentences.items()],
        "encoding": reader.encoding,
        "accented": accented_names(reader),
    }


def accented_names(reader: Reader) -> list[str]:
    """Those that would show a wrong encoding."""
    columns = (column for one in reader.sheets.shown for column in one.table.columns)
    texts = (text for column in columns for text in (column.title, *column.cells))
    found = dict.fromkeys(_short(text) for text in texts if reader.encoding and not text.isascii())
    return [*islice(found, NAMES_TO_SHOW)]


def _table(found: Found) -> dict[str, Any]:
    table, shape = found
    uses = _uses(shape) if isinstance(shape, Shape) else None
    columns = [column for column in table.columns if column.title or column.cells]
    # Those that are in doubt must not fall off the end.
    asked = sorted(columns, key=lambda one: one in (uses or ()) and not one.told)[:COLUMNS_TO_SHOW]
    columns = [column for column in columns if column in asked]
    return {
        "sheet": table.name,
        "columns": [
            [column.key, column.meaning if uses is None else uses.get(column, "")]
            for column in columns
        ],
        "rows": [[_short(row[c.at]) for c in columns] for row in table.first_rows[:ROWS_TO_SHOW]],
    }


def _uses(shape: Shape) -> dict[Column, str]:
    uses = {column: name for name, column in shape.fields.items()}
    for slot in shape.slots:
        if slot.name:
            uses[slot.name] = "player"
        if slot.score:
            uses[slot.score] = "score"
        if slot.value:
            own = "numbers" if slot.across else "score" if slot.name else ONE_PLAYER
            uses[slot.value] = "place" if shape.says_places else own
    return uses


def _short(text: str) -> str:
    return Truncator(text).chars(LONGEST_CELL)
