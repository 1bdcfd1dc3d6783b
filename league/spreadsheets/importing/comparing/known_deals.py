"""Finding the stored deal that a row stands for. Each stands for one row at most.

A row is known by its label and order, then by its date and order, and last by its label alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import ngettext

from league.spreadsheets.importing.comparing.parts import FileNight, Row
from league.spreadsheets.importing.comparing.stored import (
    Stored,
    StoredDeal,
    StoredNight,
    source_key,
    table_source,
)
from league.spreadsheets.importing.plan import Difference, Order, Plan, SeasonPlan
from league.spreadsheets.reading.problems import day_in_words, quoted
from league.spreadsheets.reading.results import TableKey

Pairs = dict[Row, StoredDeal]


class _Place(NamedTuple):
    """Where a table of the file says that its deals are."""

    source: str
    table_id: int | None
    shift: int


def shift_of(plan: Plan, stored: Stored, source: str, key: TableKey) -> int:
    """Stored deals count from 1, so a table that counts from 0 moves up by one."""
    return int(0 in plan.results.tables[key] or source_key(source, 0) in stored.imported)


class KnownDeals:
    def __init__(self, plan: Plan, stored: Stored, season_of: Callable[[int], SeasonPlan]) -> None:
        self.plan, self.stored, self.season_of = plan, stored, season_of
        # The ids of the stored deals that the file has.
        self.claimed: set[int] = set()
        self._places: dict[TableKey, _Place] = {}
        self._has_one_date = len(plan.results.dates()) == 1

    def take_out(self, nights: list[FileNight]) -> None:
        """Leaves each night, of a list in order of date, with the rows that are not stored."""
        for day, same_day in groupby(nights, lambda night: night.date):
            if played := self.stored.played_on.get(day):
                self.plan.matched_nights.update(night.id for night in played)
                self._on_one_date([*same_day], played)
            elif own := [night for night in same_day if night.stored]:
                self._on_one_date(own, set())

    def _on_one_date(self, nights: list[FileNight], played: set[StoredNight]) -> None:
        self._places = {
            key: self._place(night, key)
            for night in nights
            for key in {row.table for row in night.rows}
        }
        rows = [row for night in nights for row in night.rows]
        owners: dict[StoredDeal, Row] = {}
        for row in rows:
            for deal in self._labelled(row):
                is_free = not (deal.is_void or deal in owners or deal.id in self.claimed)
                if is_free and row.order in self.stored.known_by(deal):
                    owners[deal] = row
                    break
        if len(nights) == 1 and len(owners) == len(rows):
            # A file that came in before is nearly all such nights, with nothing to judge.
            self._settle(nights[0], dict(zip(rows, owners, strict=True)))
            return
        self._pair_by_order(rows, self._likeliest_first(nights, played, rows), owners)
        pairs = {row: deal for deal, row in owners.items()}
        lacking = {
            night: [d for d in self.stored.deals[night] if not (d.is_void or d in owners)]
            for night in played
        }
        for night in nights:
            self._judge(night, pairs, lacking)

    def _place(self, night: FileNight, key: TableKey) -> _Place:
        source = table_source(night.season.season.slug, key)
        table = self.stored.table(night.stored.id if night.stored else None, key)
        shift = shift_of(self.plan, self.stored, source, key)
        return _Place(source, table.id if table else None, shift)

    def _labelled(self, row: Row) -> list[StoredDeal]:
        """The deal that was imported under the row's label, and the one that has its number."""
        source, table_id, shift = self._places[row.table]
        imported = self.stored.imported.get(source_key(source, row.number))
        at_number = self.stored.not_void.get(table_id or 0, {}).get(row.number + shift)
        return [deal for deal in (imported, at_number) if deal]

    def _likeliest_first(
        self, nights: list[FileNight], played: set[StoredNight], rows: list[Row]
    ) -> list[StoredDeal]:
        own, orders = {night.stored for night in nights}, {row.order for row in rows}

        def unlikeness(night: StoredNight) -> tuple[bool, float, int]:
            deals = self.stored.deals[night]
            lacking = sum(self.stored.orders[deal.id] not in orders for deal in deals)
            return night not in own, lacking / len(deals), night.id

        deals = (d for night in sorted(played, key=unlikeness) for d in self.stored.deals[night])
        return sorted((d for d in deals if d.id not in self.claimed), key=lambda d: d.is_void)

    def _pair_by_order(
        self, rows: list[Row], deals: list[StoredDeal], owners: dict[StoredDeal, Row]
    ) -> None:
        """As many as can be. A corrected deal fits two orders, so its row may have to give way."""
        free: dict[Order, list[StoredDeal]] = defaultdict(list)
        corrected: dict[Order, list[StoredDeal]] = defaultdict(list)
        for deal in reversed(deals):
            orders = self.stored.known_by(deal)
            free[orders[0]].append(deal)
            for order in orders if len(orders) > 1 else ():
                corrected[order].append(deal)

        def pair(row: Row, tried: set[Order] | None = None) -> bool:
            same = free.get(row.order, [])
            while same and same[-1] in owners:
                same.pop()
            if same:
                owners[same.pop()] = row
                return True
            if tried is None or row.order in tried:
                return False
            tried.add(row.order)
            for deal in corrected.get(row.order, ()):
                if deal not in owners or pair(owners[deal], tried):
                    owners[deal] = row
                    return True
            return False

        paired = set(owners.values())
        for row in [row for row in rows if row not in paired and not pair(row)]:
            pair(row, set())

    def _judge(
        self, night: FileNight, pairs: Pairs, lacking: dict[StoredNight, list[StoredDeal]]
    ) -> None:
        """An equal order is chance if the file only carries on from what is stored."""
        found = {row: pairs[row] for row in night.rows if row in pairs}
        moved = {row: deal for row, deal in found.items() if deal not in self._labelled(row)}
        unsure = {
            row: deal
            for row, deal in moved.items()
            if lacking.get(self._night(deal)) or self._is_the_second(row, deal)
        }
        rest = len(night.rows) - len(found) + len(unsure)
        is_elsewhere = any(
            self._night(deal).season_id != night.season.season.pk
            and self._night(deal) != night.stored
            for deal in unsure.values()
        )
        if unsure and (len(unsure) < rest if is_elsewhere else self._carries_on(night, found)):
            if is_elsewhere or len(unsure) > max(1, rest / 2):
                self._doubt_equal(night, unsure)
            found = {row: deal for row, deal in found.items() if row not in unsure}
        self._settle(night, found)
        if found.keys() & moved.keys():
            night.keeps_numbers = False
            others = {self._night(deal) for deal in found.values()}
            night.stored = night.stored or min(others)
            self._doubt_unlike(night, [deal for one in others for deal in lacking.get(one, ())])
        else:
            self._by_label_alone(night, set(pairs.values()) - set(unsure.values()))

    def _is_the_second(self, row: Row, deal: StoredDeal) -> bool:
        """Whether a file of one night starts at deal 2, where only deal 1 is stored."""
        is_next = (self._places[row.table].table_id, row.number) == (deal.table_id, deal.number + 1)
        return is_next and self._has_one_date and len(self.stored.deals[self._night(deal)]) == 1

    def _carries_on(self, night: FileNight, found: Pairs) -> bool:
        """Whether its labels are all unused, or number the stored tables as they are numbered."""
        labelled = {row: deals for row in night.rows if (deals := self._labelled(row))}
        return not labelled or (
            self.plan.results.has_deal_numbers
            and all(found.get(row) in deals for row, deals in labelled.items())
            and all(self._places[row.table].table_id == d.table_id for row, d in found.items())
        )

    def _by_label_alone(self, night: FileNight, taken: set[StoredDeal]) -> None:
        pairs: Pairs = {}
        for row in night.rows:
            for deal in self._labelled(row):
                is_taken = deal in taken or deal.id in self.claimed or row in pairs
                if not is_taken and set(row.order).intersection(self.stored.orders[deal.id]):
                    pairs[row] = deal
                    taken.add(deal)
        is_labelled = self.plan.results.has_deal_numbers or night.has_known
        if is_labelled or len(pairs) in (0, len(night.rows)):
            self._settle(night, pairs)
        else:
            # Nothing says that an unnumbered sheet starts where the stored night does.
            night.keeps_numbers = False
            self._doubt_unlike(night, pairs.values(), among=pairs)

    def _settle(self, night: FileNight, pairs: Pairs) -> None:
        plan = self.plan
        for row, deal in pairs.items():
            self.claimed.add(deal.id)
            if deal.is_void:
                plan.void_results += 1
            elif (order := self.stored.orders[deal.id]) == row.order:
                self.season_of(self._night(deal).season_id).known_deals += 1
            else:
                cell = plan.results.tables[row.table][row.number].cell
                plan.differences.append(Difference(cell, plan.names(row.order), plan.names(order)))
        night.has_known |= bool(pairs)
        is_done = len(pairs) == len(night.rows)
        night.rows = [] if is_done else [row for row in night.rows if row not in pairs]

    def _doubt_equal(self, night: FileNight, pairs: Pairs) -> None:
        season = self.season_of(self._night(next(iter(pairs.values()))).season_id).season
        night.doubted = [*pairs]
        night.doubt = ngettext(
            "%(date)s: %(count)d deal has the same order as one that %(season)s has on that date, "
            "under another round, table or number.",
            "%(date)s: %(count)d deals have the same orders as some that %(season)s has on that "
            "date, under other rounds, tables or numbers.",
            len(pairs),
        ) % {"date": day_in_words(night.date), "count": len(pairs), "season": quoted(season.name)}

    def _doubt_unlike(
        self, night: FileNight, lacking: Iterable[StoredDeal], among: Iterable[Row] | None = None
    ) -> None:
        """Without labels to go by, a row with a slip in it looks like a new deal."""
        players = {player for deal in lacking for player in self.stored.orders[deal.id]}
        if rows := [row for row in among or night.rows if not players.isdisjoint(row.order)]:
            night.doubted = rows
            night.doubt = ngettext(
                "%(date)s: %(count)d deal is not stored, but its players have stored deals that "
                "the file lacks. It may be one of those, written differently.",
                "%(date)s: %(count)d deals are not stored, but their players have stored deals "
                "that the file lacks. They may be those, written differently.",
                len(rows),
            ) % {"date": day_in_words(night.date), "count": len(rows)}

    def _night(self, deal: StoredDeal) -> StoredNight:
        return self.stored.night_of_table[deal.table_id]
