"""Putting each entry with the others of its deal."""

from collections.abc import Callable, Hashable

from django.utils.translation import gettext as _

from engine.roles import Role
from league.spreadsheets.reading.dates import looks_like_a_date
from league.spreadsheets.reading.points import is_number
from league.spreadsheets.reading.problems import Cell
from league.spreadsheets.reading.results import Results, Spelling, TableKey
from league.spreadsheets.reading.tables.columns import Column, Table
from league.spreadsheets.reading.tables.entries import Claims, Entry, Group
from league.spreadsheets.reading.tables.headers import field_of, numbered
from league.spreadsheets.reading.tables.keys import Keys, Surroundings
from league.spreadsheets.reading.tables.shapes import Shape
from league.spreadsheets.reading.values import NO, YES, Place, is_blank, word_key

ENDS = ("winner", "loser")


class Grouper:
    def __init__(
        self,
        table: Table,
        shape: Shape,
        around: Surroundings,
        results: Results,
        place: Callable[[str], Place | None],
    ) -> None:
        self.shape, self.results, self._place = shape, results, place
        self.groups: list[Group] = []
        self._last: tuple[int, Group] | None = None
        self._open: dict[Hashable, Group] = {}
        self._claims = _claims_across(table, shape)
        self.keys = Keys(table, shape, around, results)
        # Rows that speak of the columns, and hold no player.
        self.side_rows = {one.cell.row for one in shape.dates.values()} | {*shape.date_lines}
        self.side_rows |= {one.cell.row for some in self._claims.values() for _end, one in some}
        self._ends = {end: shape.fields[end] for end in ENDS if end in shape.fields}
        # A column "Winner" may tick a row, in place of naming a player.
        self._ticked = {
            column
            for column in self._ends.values()
            if shape.layout == "long" and {*map(word_key, column.cells)} <= YES | NO | {"-"}
        }

    def add(self, row: int, cells: list[str], entries: list[Entry]) -> None:
        fields, keys = self.shape.fields, self.keys
        self.results.count(0, len(entries))
        if self.shape.layout == "across":
            for entry in entries:
                self._across(row, entry).entries.append(entry)
            return
        table = keys.table(row)
        if self._last and self._last[0] == keys.moves:
            group = self._last[1]
        elif self.shape.layout == "long":
            group = self._down(row, table, entries[0])
            if keys.has_deal_numbers and table and group.number is not None:
                self._last = keys.moves, group
        elif not keys.has_deal_numbers:
            group = self._new(table, keys.next_deal(table))
        elif "deal" in fields and not cells[fields["deal"].at]:
            self.results.reject(Cell(row, fields["deal"].at), _("The deal has no number."))
            group = self._new(table, None)
        else:
            group = self._new(table, keys.deal(row))
        group.entries += entries
        if "counts" in fields and table and cells[fields["counts"].at].lower() == "no":
            self.results.friendlies.add(table[:3])
        for end, column in self._ends.items():
            name = cells[column.at]
            if column in self._ticked:
                name = cells[entries[0].name_cell.column] if word_key(name) in YES else ""
            if not is_blank(name) and all((end, name) != (e, n.text) for e, n in group.claims):
                group.claims += ((end, Spelling(name, Cell(row, column.at))),)

    def _down(self, row: int, table: TableKey | None, entry: Entry) -> Group:
        """A deal's rows need not be together."""
        keys = self.keys
        label = keys.deal(row) if keys.has_deal_numbers else keys.text("deal")
        key = (table, label) if table and label is not None else keys.texts()
        group = self._open.get(key)
        if group is None or (isinstance(label, str) and self._are_first(entry, group.entries[0])):
            number = keys.next_deal(table) if isinstance(label, str) else label
            group = self._open[key] = self._new(table, number)
        return group

    def _are_first(self, *entries: Entry) -> bool:
        """Without deal numbers, each first place starts a deal, if the first deal starts so."""
        places = {self._place(entry.value) for entry in entries}
        return self.shape.says_places and places <= {1, Role.PRESIDENT}

    def _across(self, row: int, entry: Entry) -> Group:
        column = entry.slot.across
        assert column is not None
        table = self.keys.table(row, self.shape.dates.get(column))
        key = (table or self.keys.texts(), column)
        if key not in self._open:
            label = None if looks_like_a_date(column.title) else numbered(column.title)
            self._open[key] = self._new(table, label[1] if label else self.keys.next_deal(table))
            self._open[key].claims = self._claims.get(column, ())
        return self._open[key]

    def _new(self, table: TableKey | None, number: int | None) -> Group:
        self.results.count(1, 0)
        self.groups.append(Group(table, number))
        return self.groups[-1]


def _claims_across(table: Table, shape: Shape) -> dict[Column, Claims]:
    """From a row "Winner" below the players."""
    claims: dict[Column, Claims] = {}
    names = shape.slots[0].name
    series = [slot.across for slot in shape.slots if slot.across and slot.across is slot.value]
    for row, cells in enumerate(table.top if series else (), 1):
        if names and row > table.header.row and (end := field_of(cells[names.at])) in ENDS:
            for column in series:
                if not is_blank(name := cells[column.at]) and not is_number(name):
                    claim = (end, Spelling(name, Cell(row, column.at)))
                    claims[column] = (*claims.get(column, ()), claim)
    return claims
