"""The nights, deals and imported totals that a league already holds."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from league.calc.names import NameIndex
from league.core.audit_lookup import deal_snapshots, entries_about_any
from league.models import Adjustment, Deal, DealResult, Night, Round, Table
from league.spreadsheets.importing.plan import Order, Plan
from league.spreadsheets.reading.results import TableKey


def table_source(season_slug: str, key: TableKey) -> str:
    """The start of a source key. Stored for ever: its form must not change."""
    parts = [season_slug, key.date.isoformat(), key.night, key.round, key.table]
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":"))


def total_source(season_slug: str, day: date | None) -> str:
    """With its player, the source key of a total. Stored for ever too."""
    return f"{season_slug}/{day or 'total'}"


def source_key(table: str, deal: int) -> str:
    return f"{table}#{deal}"


class StoredNight(NamedTuple):
    id: int
    season_id: int
    date: date
    name: str
    counts: bool


class StoredTable(NamedTuple):
    id: int
    number: int
    name: str
    is_online: bool


class StoredDeal(NamedTuple):
    id: int
    table_id: int
    number: int
    is_void: bool
    source_key: str
    batch: int | None


@dataclass(eq=False)
class StoredTotals:
    """What imports gave for one night, or for a whole season."""

    source: str
    season_id: int
    night: StoredNight | None
    imported_on: date
    points: dict[str, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    uncancelled: set[str] = field(default_factory=set)

    def dates(self) -> set[str]:
        """In a source key's form: the one that the file gave, and the night's by now."""
        return {self.source.rpartition("/")[2], str(self.night.date if self.night else "total")}


class Stored:
    """Loaded in a fixed number of queries. A result may have gone to any season or date."""

    def __init__(self, plan: Plan) -> None:
        self.nights: dict[int, StoredNight] = {}
        self.nights_on: dict[tuple[int, date], list[StoredNight]] = defaultdict(list)
        # These two by night and round number.
        self.round_status: dict[tuple[int, int], str] = {}
        self.tables: dict[tuple[int, int], list[StoredTable]] = defaultdict(list)
        self.night_of_table: dict[int, StoredNight] = {}
        self.not_void: dict[int, dict[int, StoredDeal]] = defaultdict(dict)
        self.imported: dict[str, StoredDeal] = {}
        # The night that took an earlier import's deals, by their season, date and night.
        self.imported_nights: dict[tuple[str, ...], StoredNight] = {}
        # Those that a row may be. A void one that was entered by hand was a slip of the finger.
        self.deals: dict[StoredNight, list[StoredDeal]] = defaultdict(list)
        # The nights with such deals, under their own date and any that a file gave them.
        self.played_on: dict[date, set[StoredNight]] = defaultdict(set)
        self.orders: dict[int, Order] = defaultdict(tuple)
        # Of the deals that were corrected, oldest first.
        self.former_orders: dict[int, list[Order]] = {}
        self.totals: list[StoredTotals] = []
        if plan.league.pk:
            self._load_nights(plan)
            self._load_deals(plan)
            self._load_totals(plan)

    def table(self, night_id: int | None, key: TableKey) -> StoredTable | None:
        tables = self.tables.get((night_id or 0, key.round), [])
        if isinstance(key.table, int):
            return next((table for table in tables if table.number == key.table), None)
        return next(iter(NameIndex((one.name, one) for one in tables).find(key.table)), None)

    def known_by(self, deal: StoredDeal) -> list[Order]:
        return [self.orders[deal.id], *self.former_orders.get(deal.id, ())]

    def _load_nights(self, plan: Plan) -> None:
        nights = Night.objects.filter(season__league=plan.league)
        for *fields, status in nights.values_list(*StoredNight._fields, "status"):
            night = StoredNight(*fields)
            self.nights[night.id] = night
            if status != Night.Status.CANCELLED:
                self.nights_on[night.season_id, night.date].append(night)
        rounds = Round.objects.filter(night__in=nights).order_by()
        for night_id, number, status in rounds.values_list("night", "number", "status"):
            self.round_status[night_id, number] = status
        tables = Table.objects.filter(round__night__in=nights).order_by()
        for night_id, number, *fields in tables.values_list(
            "round__night", "round__number", *StoredTable._fields
        ):
            # No lock is held, so each query may find rows that the one before did not.
            if night_id in self.nights:
                self.tables[night_id, number].append(StoredTable(*fields))
                self.night_of_table[fields[0]] = self.nights[night_id]

    def _load_deals(self, plan: Plan) -> None:
        deals = Deal.objects.filter(table__round__night__season__league=plan.league).order_by("id")
        sources = {}
        for deal in map(StoredDeal._make, deals.values_list(*StoredDeal._fields).iterator()):
            night = self.night_of_table.get(deal.table_id)
            if night is None or (deal.is_void and not deal.source_key):
                continue
            self.deals[night].append(deal)
            if not deal.is_void:
                self.not_void[deal.table_id][deal.number] = deal
            if deal.source_key:
                self.imported[deal.source_key] = deal
                sources[deal.source_key.rpartition("#")[0]] = night
        for night in self.deals:
            self.played_on[night.date].add(night)
        for source, night in sources.items():
            season, day, label = json.loads(source)[:3]
            self.imported_nights[season, day, label] = night
            self.played_on[date.fromisoformat(day)].add(night)

        keys: dict[int, str] = defaultdict(str)
        for pk, key in plan.league.players.values_list("pk", "name_key"):
            # A void deal or the log may still name a player who was merged into another.
            keys[pk] = plan.players[key].name_key if key in plan.players else key
        rows = DealResult.objects.filter(deal__in=deals).order_by("deal_id", "place")
        for deal_id, player in rows.values_list("deal", "player").iterator(10_000):
            self.orders[deal_id] += (keys[player],)
        corrections = entries_about_any(deals.filter(revision__gt=0)).order_by("id")
        for before in corrections.values_list("before", flat=True):
            for deal_id, was in deal_snapshots(before).items():
                if (order := tuple(keys[pk] for pk in was["order"])) != self.orders[deal_id]:
                    self.former_orders.setdefault(deal_id, []).append(order)

    def _load_totals(self, plan: Plan) -> None:
        imported = Adjustment.objects.filter(
            batch__league=plan.league, kind=Adjustment.Kind.IMPORTED
        )
        # In the time zone that is furthest ahead.
        batches = plan.league.imports.values_list("pk", "created_at")
        days = {pk: (at + timedelta(hours=14)).date() for pk, at in batches}
        groups: dict[tuple[str, int, int], StoredTotals] = {}
        fields = ("source_key", "season", "night", "batch", "player__name_key", "points")
        rows = imported.order_by("id").values_list(*fields, "is_cancelled").iterator()
        for source, season, night, batch, player, points, is_cancelled in rows:
            if (group := groups.get((source, season, night))) is None:
                group = StoredTotals(source, season, self.nights.get(night), date.min)
                groups[source, season, night] = group
            group.imported_on = days.get(batch, date.max)
            group.points[player] += points
            if not is_cancelled:
                group.uncancelled.add(player)
        self.totals = [*groups.values()]
