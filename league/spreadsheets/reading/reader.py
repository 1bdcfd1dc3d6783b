"""Reading a results file from end to end."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from engine.roles import Role
from league.core.refusals import Refusal
from league.spreadsheets.reading.choices import Choices
from league.spreadsheets.reading.files import OpenFile, open_file
from league.spreadsheets.reading.grid import player_columns
from league.spreadsheets.reading.headers import Header, NoHeader, Sheet, find_header
from league.spreadsheets.reading.layouts import LAYOUTS
from league.spreadsheets.reading.orders import finishing_order
from league.spreadsheets.reading.problems import quoted, some_of
from league.spreadsheets.reading.progress import Progress, unwatched
from league.spreadsheets.reading.results import FileDeal, Results
from league.spreadsheets.reading.rows import Rows
from league.spreadsheets.reading.totals import read_totals
from league.spreadsheets.reading.values import Titles
from league.spreadsheets.reading.whole_season import read_whole_season


@dataclass
class Reader:
    """What it has learnt of the file stays at hand after a refusal, so that a page can ask."""

    titles: Titles
    choices: Choices = field(default_factory=Choices)
    progress: Progress = unwatched
    # Each of a workbook's sheets, and whether it was read.
    sheets: dict[str, bool] = field(default_factory=dict)
    # Each header's text, and whether its column was used.
    columns: dict[str, bool] = field(default_factory=dict)

    def read(self, data: bytes) -> Results:
        """The file's sound results and its problems. Refuses a file that cannot be read at all."""
        file = open_file(data, self.choices.encoding, self.progress)
        results = Results()
        try:
            if file.encoding:
                self._read_sheet("", *self._header(file.readings("")), results)
            else:
                self._read_workbook(file, results)
        except NoHeader as miss:
            self.columns |= dict.fromkeys(miss.columns, False)
            raise
        if not (results.tables or results.totals or results.problems or results.whole_season):
            raise Refusal("no_deals", _("The file has no deals below its header."))
        if named := [quoted(name.text) for name in results.names["table"].values()]:
            results.notes.append(_("Tables with a name for a number: %s.") % some_of(named))
        if unused := [quoted(text) for text, is_used in self.columns.items() if not is_used]:
            results.notes.append(_("Columns not used: %s.") % some_of(unused))
        results.notes = list(dict.fromkeys(results.notes))
        return results

    def _read_workbook(self, book: OpenFile, results: Results) -> None:
        taken = read_whole_season(book, results)
        self.sheets = {name: False for name in book.names if name not in taken}
        chosen = self.choices.sheets
        found, misses = {}, []
        for name in book.visible if chosen is None else filter(chosen.__contains__, book.names):
            if name in taken:
                continue
            try:
                found[name] = self._header(book.readings(name))
            except NoHeader as miss:
                miss.message = _("Sheet %s:") % quoted(name) + " " + miss.message
                miss.args = (miss.message,)
                misses.append(miss)
        if misses and (chosen is not None or not found):
            self.sheets |= dict.fromkeys(chosen or (), True)
            raise max(misses, key=lambda miss: len(miss.columns))
        if not found:
            raise Refusal("no_sheet", _("Choose at least one sheet."))
        # Beside a sheet of deals, one of totals is most likely their sum, and would count twice.
        finest = max(_detail(header) for _rows, header in found.values())
        for name, (sheet, header) in found.items():
            if chosen is not None or _detail(header) == finest:
                self.sheets[name] = True
                self._read_sheet(name, sheet, header, results)
        if left := [quoted(name) for name, is_read in self.sheets.items() if not is_read]:
            results.notes.append(_("Sheets not used: %s.") % some_of(left))

    def _header(self, readings: Iterable[Sheet]) -> tuple[Sheet, Header]:
        sheet, header = find_header(readings, self.titles, self.choices.columns)
        if header.layout == "grid":
            header.series = player_columns(sheet, header, self.titles, self.choices.columns)
        return sheet, header

    def _read_sheet(self, name: str, sheet: Sheet, header: Header, results: Results) -> None:
        has_several = len(self.sheets) > 1 or results.whole_season
        results.start_sheet(name if has_several else "", header.layout)
        unused = set(header.ignored)
        self.columns |= {text: text not in unused for text in header.cells if text}
        rows = Rows(sheet, header, results, self.choices, name, self.progress)
        if header.layout == "totals":
            read_totals(rows)
            return
        has_several_neutrals = False
        for table, number, entries in LAYOUTS[header.layout](rows, self.titles):
            order = finishing_order(entries, results)
            if table is not None and number is not None:
                deal = FileDeal(order or (), results.here(entries[0].name_cell))
                results.add_deal(table, number, deal, header.fields.get("deal", deal.cell.column))
                has_several_neutrals |= [entry.place for entry in entries].count(Role.NEUTRAL) > 1
        if has_several_neutrals:
            results.notes.append(_("Several Neutrals in a deal are taken in the order written."))


def _detail(header: Header) -> int:
    return 2 if header.layout != "totals" else bool(header.series)
