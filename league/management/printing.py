"""Prints players' rows as a table for a terminal, as CSV or as JSON."""

import csv
import json
from argparse import ArgumentParser
from collections.abc import Container, Iterable, Mapping, Sequence
from io import StringIO
from typing import Any

from wcwidth import ljust, wcswidth

from league.spreadsheets.spreadsheet_text import escape

Record = Mapping[str, Any]


def add_format_option(parser: ArgumentParser) -> None:
    formats = ("table", "csv", "json")
    parser.add_argument("--format", choices=formats, default="table", help="default: table")


def formatted(
    kind: str, fields: Sequence[str], records: Sequence[Record], shown: Sequence[Record]
) -> str:
    """`shown` holds, for each record, the cells that a table words differently."""
    if kind == "json":
        return json.dumps(records, indent=2)
    if kind == "csv":
        return _as_csv(fields, records)
    return as_table(fields, ({**one, **cells} for one, cells in zip(records, shown, strict=True)))


def as_table(fields: Sequence[str], records: Iterable[Record]) -> str:
    lines = [[field.replace("_", " ").capitalize() for field in fields]]
    lines += (["-" if one[name] is None else str(one[name]) for name in fields] for one in records)
    return aligned(lines, words=[at for at, field in enumerate(fields) if field == "player"])


def aligned(lines: Sequence[Sequence[str]], words: Container[int]) -> str:
    """The columns numbered in `words` are set to the left, and the rest, numbers, to the right."""
    # In terminal cells, of which a letter in some scripts takes two.
    widths = [max(map(wcswidth, column)) for column in zip(*lines, strict=True)]
    pads = [ljust if at in words else str.rjust for at in range(len(widths))]
    return "\n".join(
        "  ".join(pad(cell, width) for pad, cell, width in zip(pads, line, widths, strict=True))
        for line in lines
    )


def _as_csv(fields: Sequence[str], records: Iterable[Record]) -> str:
    text = StringIO()
    writer = csv.DictWriter(text, fields, lineterminator="\n")
    writer.writeheader()
    writer.writerows({**record, "player": escape(record["player"])} for record in records)
    return text.getvalue()
