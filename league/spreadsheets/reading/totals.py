"""The totals layout: a row is a player, with points for each date or for the whole season."""

from collections import defaultdict
from contextlib import suppress
from datetime import date
from fractions import Fraction
from functools import lru_cache

from django.utils.translation import gettext as _

from league.spreadsheets.reading.points import Points
from league.spreadsheets.reading.problems import Cell, quoted, some_of
from league.spreadsheets.reading.results import FileTotal, TotalKey
from league.spreadsheets.reading.rows import Rows, may_label_a_total


def read_totals(rows: Rows) -> None:
    header, results = rows.header, rows.results
    days = _days(rows)
    read = lru_cache(None)(Points(rows.texts(header.outcome)).read)
    sums: dict[int, Fraction] = defaultdict(Fraction)
    name_column, unequal = header.fields["player"], []
    for row, cells in rows:
        points, faults = {}, {}
        for column in filter(cells.__getitem__, header.outcome):
            try:
                points[column] = read(cells[column])
            except ValueError as error:
                faults[column] = str(error)
        name = cells[name_column]
        is_label = not name or (may_label_a_total(name) and len(results.names["player"]) > 1)
        if is_label and points and all(sums[c] == value for c, value in points.items()):
            rows.passed_over.append(row)
            continue
        if not name:
            if points:
                results.reject(Cell(row, name_column), _("The player's name is missing."))
            continue
        if cells[len(header.cells)].isdigit():
            cause = _("The row has more numbers than the header has columns. Is a comma astray?")
            faults[len(header.cells)] = cause
            points = {}
        for column, cause in faults.items():
            results.reject(Cell(row, column), cause)
        player = rows.name("player", name, row, name_column)
        for column, value in points.items():
            sums[column] += value
            if column in days:
                key = TotalKey(rows.season(days[column]), days[column], player)
                results.add_total(key, FileTotal(value, Cell(row, column)))
        if header.series and "total" in header.fields:
            with suppress(ValueError):
                if abs(read(cells[header.fields["total"]]) - sum(points.values())) >= 1:
                    unequal.append(row)
    results.notes.append(_("Points come in as labelled adjustments, without deals or roles."))
    if unequal:
        note = _("The dates' points are used, and do not add up to the total in rows %s.")
        results.notes.append(note % some_of(unequal))


def _days(rows: Rows) -> dict[int, date | None]:
    """The date of each column of points that has a sound one; None for a season's total."""
    header = rows.header
    if not header.series:
        return {header.fields["total"]: None}
    days: dict[int, date | None] = {}
    for column in header.series:
        cell = Cell(header.row, column)
        day = rows.read_date(header.cells[column], cell)
        if day in days.values():
            cause = _("%s has two columns. Add them up in one.") % quoted(header.cells[column])
            rows.results.reject(cell, cause)
        elif day:
            days[column] = day
    return days
