"""Making the files that the tests bring in."""

import csv
import io
from pathlib import Path

import openpyxl

from league.models import Deal

SAMPLES = Path(__file__).parent / "samples"


def sample_rows(layout):
    return list(csv.reader(io.StringIO((SAMPLES / f"club-{layout}.csv").read_text("utf-8"))))


def workbook(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def orders():
    deals = Deal.objects.not_void().order_by("table__round__night__date", "number")
    return ["".join(result.player.name for result in deal.results.all()) for deal in deals]
