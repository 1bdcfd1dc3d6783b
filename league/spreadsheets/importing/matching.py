"""Telling a file's new deals from those that are stored, night by night and table by table."""

from collections import defaultdict
from datetime import date

from django.utils.translation import gettext as _

from league.calc.names import NameIndex, match_key, name_key
from league.models import Round, Season
from league.spreadsheets.exporting.listings import night_labels
from league.spreadsheets.importing.plan import (
    Difference,
    NightPlan,
    Order,
    Plan,
    SeasonPlan,
    TablePlan,
    Target,
)
from league.spreadsheets.importing.stored import Stored, StoredNight, source_key, table_source
from league.spreadsheets.reading.problems import Cell, Problem, quoted
from league.spreadsheets.reading.results import FileDeal, TableKey

Tables = dict[TableKey, dict[int, FileDeal]]


class Matcher:
    def __init__(
        self, plan: Plan, seasons: dict[str, SeasonPlan], today: dict[str, str], target: Target
    ) -> None:
        """`today` maps the file's name keys to those that the players go by now."""
        self.plan, self.seasons, self.today = plan, seasons, today
        self.stored, self.repeats = Stored(plan), target.repeats
        self.by_id = {one.season.pk: one for one in plan.seasons if one.season.pk}
        # Nights, and tables by night, round and number, that part of the file already means.
        self.claimed: set[int | tuple[NightPlan, int, int]] = set()
        # The first night that the file has on each date.
        self.first_on: dict[tuple[SeasonPlan, date], NightPlan] = {}
        self._called: dict[tuple[SeasonPlan, date, str], NightPlan] = {}

    def match(self) -> None:
        days: dict[tuple[SeasonPlan, date], dict[str, Tables]] = defaultdict(dict)
        for key, deals in self.plan.results.tables.items():
            days[self.seasons[key.season], key.date].setdefault(key.night, {})[key] = deals
        for (season, day), nights in sorted(days.items(), key=lambda item: item[0][1]):
            for label, tables in nights.items():
                night = self.night_called(season, day, label, len(nights) == 1, _first_cell(tables))
                self.first_on.setdefault((season, day), night)
                if not night.stored_id:
                    night.counts = next(iter(tables))[:3] not in self.plan.results.friendlies
                # Numbered tables first, so that named ones take the numbers left over.
                for key in sorted(tables, key=lambda key: isinstance(key.table, str)):
                    self._table(night, key, tables[key])
                if night.tables:
                    self.plan.nights.append(night)

    def night_called(
        self, season: SeasonPlan, day: date, label: str, is_alone: bool, cell: Cell
    ) -> NightPlan:
        """The night that took this label's deals, or that a label without deals means."""
        if (season, day, label) not in self._called:
            self._called[season, day, label] = self._night(season, day, label, is_alone, cell)
        return self._called[season, day, label]

    def night_on(self, season: SeasonPlan, day: date) -> NightPlan:
        """The night that takes a date's totals."""
        if (season, day) not in self.first_on:
            same_day = self.stored.nights_on.get((season.season.pk, day), [])
            night = NightPlan(season, day, "", None)
            self.first_on[season, day] = self._stored_night(same_day[0]) if same_day else night
        return self.first_on[season, day]

    def _stored_night(self, found: StoredNight) -> NightPlan:
        self.claimed.add(found.id)
        self.plan.matched_nights.add(found.id)
        season = self.by_id.get(found.season_id) or SeasonPlan(Season(pk=found.season_id))
        return NightPlan(season, found.date, found.name, found.id, found.counts)

    def _night(
        self, season: SeasonPlan, day: date, label: str, is_alone: bool, cell: Cell
    ) -> NightPlan:
        found = None
        if season.season.pk:
            earlier = self.stored.imported_nights.get((season.season.slug, day.isoformat(), label))
            same_day = self.stored.nights_on.get((season.season.pk, day), [])
            meant = [self.stored.nights[earlier]] if earlier else _meant(same_day, label, is_alone)
            if len(meant) > 1 or (meant and meant[0].id in self.claimed):
                cause = _("Several nights share this date. Tell them apart in a “night” column.")
                self.plan.obstacles.append(Problem(cell, cause))
            found = meant[0] if meant else None
        if found:
            return self._stored_night(found)
        name = self.plan.results.names["night"][label].text if label else ""
        return NightPlan(season, day, name, None)

    def _table(self, night: NightPlan, key: TableKey, deals: dict[int, FileDeal]) -> None:
        stored, season = self.stored, self.seasons[key.season]
        cell = next(iter(deals.values())).cell
        round_key = (night.stored_id or 0, key.round)
        tables = stored.tables.get(round_key, [])
        if isinstance(key.table, int):
            found = next((table for table in tables if table.number == key.table), None)
            number, name = key.table, ""
        else:
            found = next(iter(NameIndex((t.name, t) for t in tables).find(key.table)), None)
            name, number = self.plan.results.names["table"][key.table].text, 1
            taken = {table.number for table in tables}
            while number in taken or (night, key.round, number) in self.claimed:
                number += 1
        number = found.number if found else number
        if (night, key.round, number) in self.claimed:
            cause = _("This table is in the file under two names.")
            self.plan.obstacles.append(Problem(cell, cause))
        self.claimed.add((night, key.round, number))

        not_void = stored.not_void.get(found.id, {}) if found else {}
        status = stored.round_status.get(round_key, Round.Status.CLOSED)
        takes_seats = status == Round.Status.CLOSED and all(d.source_key for d in not_void.values())
        orders = {number: stored.orders[deal.id] for number, deal in not_void.items()}
        table_id = found.id if found else None
        table = TablePlan(key, season, number, name, table_id, orders, {}, takes_seats)
        self._deals(night.season, table, deals)
        if not table.new:
            return
        night.tables.append(table)
        cell = deals[min(table.new.values())].cell
        if status == Round.Status.DRAFT:
            cause = _("This round is seated but has not started. Start it first.")
            self.plan.obstacles.append(Problem(cell, cause))
        elif found and found.is_online and status == Round.Status.PLAYING:
            self.plan.obstacles.append(Problem(cell, _("This table is being played online.")))

    def _deals(self, season: SeasonPlan, table: TablePlan, deals: dict[int, FileDeal]) -> None:
        plan, stored = self.plan, self.stored
        not_void = stored.not_void.get(table.stored_id or 0, {})
        source = table_source(table.source_season.season.slug, table.key)
        orders = {number: order for number, deal in deals.items() if (order := self._order(deal))}
        # Stored deals count from 1, so a table that counts from 0 moves up by one.
        shift = int(0 in deals or source_key(source, 0) in stored.imported)
        if shift and all(table.orders.get(number) == order for number, order in orders.items()):
            # This is an export of such a table, which numbers its deals as they are stored.
            season.known_deals += len(orders)
            return
        may_have_slipped = None
        for number, order in orders.items():
            at_number = not_void.get(number + shift)
            known = stored.imported.get(source_key(source, number)) or at_number
            if known and known.is_void and at_number and stored.orders[at_number.id] == order:
                known = at_number
            if known is None:
                table.orders[number + shift], table.new[number + shift] = order, number
                season.new_deals += 1
            elif known.is_void:
                plan.void_results += 1
            elif stored.orders[known.id] == order:
                season.known_deals += 1
            else:
                cell, kept = deals[number].cell, plan.names(stored.orders[known.id])
                plan.differences.append(Difference(cell, plan.names(order), kept))
                if not known.revision and not plan.results.has_deal_numbers:
                    may_have_slipped = may_have_slipped or cell
        if may_have_slipped and table.new:
            cause = _(
                "This deal differs from the stored one, so a row may have been put in and the new "
                "deals cannot be told from the old. Number the deals in a “deal” column."
            )
            plan.obstacles.append(Problem(may_have_slipped, cause))

    def _order(self, deal: FileDeal) -> Order | None:
        """None for a deal with a name that was rejected."""
        try:
            order = tuple(map(self.today.__getitem__, deal.order))
        except KeyError:
            return None
        if len(set(order)) == len(order):
            return order
        twice = self.plan.name(next(key for key in order if order.count(key) > 1))
        cause = _("%s is in this deal twice, under two names.") % quoted(twice)
        self.plan.problems.append(Problem(deal.cell, cause))
        return None


def _meant(same_day: list[StoredNight], label: str, is_alone: bool) -> list[StoredNight]:
    """The stored nights that a label may mean: by name, as the only one, or by position."""
    for key in (name_key, match_key):
        if named := [night for night in same_day if key(night.name) == key(label)]:
            return named
    if is_alone and not label:
        return same_day
    if is_alone and len(same_day) == 1 and not same_day[0].name:
        return same_day
    labels = night_labels([night.name for night in same_day])
    return [night for night, own in zip(same_day, labels, strict=True) if own == label]


def _first_cell(tables: Tables) -> Cell:
    return next(deal.cell for deals in tables.values() for deal in deals.values())
