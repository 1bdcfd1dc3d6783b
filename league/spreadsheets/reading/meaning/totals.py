"""From entries to each player's points for a night, or for a season where there is no date."""

from fractions import Fraction
from operator import itemgetter

from django.utils.translation import gettext as _

from league.spreadsheets.reading.meaning.orders import check_claims
from league.spreadsheets.reading.results import FileTotal, TotalKey
from league.spreadsheets.reading.tables.keys import UNDATED
from league.spreadsheets.reading.tables.rows import Rows


def read_totals(rows: Rows) -> None:
    """The points of one night's deals add up."""
    results = rows.results
    totals: dict[TotalKey, FileTotal] = {}
    twice = []
    for group in rows.grouper.groups:
        scored, seen = [], set()
        for entry in group.entries:
            if not (text := entry.score if entry.slot.score else entry.value):
                continue
            try:
                points = rows.number(text)
            except ValueError as error:
                results.reject(entry.score_cell, str(error))
                continue
            if not (group.table and entry.player):
                continue
            scored.append((points, entry))
            day = None if group.table.date == UNDATED else group.table.date
            key = TotalKey(group.table.season, day, entry.player)
            total = FileTotal(Fraction(points), entry.score_cell)
            if key in seen:
                twice.append((key, total))
            elif key in totals:
                totals[key] = FileTotal(totals[key].points + points, totals[key].cell)
            else:
                totals[key] = total
            seen.add(key)
        if group.claims and len({points for points, _entry in scored}) == len(scored) > 0:
            scored.sort(key=itemgetter(0), reverse=True)
            check_claims(rows, group, [entry for _points, entry in scored])
    for key, total in (*totals.items(), *twice):
        results.add_total(key, total)
    results.notes.append(_("Points come in as labelled adjustments, without deals or roles."))
