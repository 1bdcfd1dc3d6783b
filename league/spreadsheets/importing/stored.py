"""What a league already holds on the nights that a file may mean."""

import json
from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import Q

from league.models import Deal, DealResult, Night, Round, Table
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
    revision: int
    source_key: str


class Stored:
    """Loaded in a fixed number of queries, however many nights the file has."""

    def __init__(self, plan: Plan) -> None:
        self.nights: dict[int, StoredNight] = {}
        self.nights_on: dict[tuple[int, date], list[StoredNight]] = defaultdict(list)
        # These two by night and round number.
        self.round_status: dict[tuple[int, int], str] = {}
        self.tables: dict[tuple[int, int], list[StoredTable]] = defaultdict(list)
        self.night_of_table: dict[int, int] = {}
        self.not_void: dict[int, dict[int, StoredDeal]] = defaultdict(dict)
        self.imported: dict[str, StoredDeal] = {}
        # The night that took an earlier import's deals, by their season, date and night.
        self.imported_nights: dict[tuple[str, ...], int] = {}
        self.orders: dict[int, Order] = defaultdict(tuple)
        if plan.league.pk and (dates := plan.results.dates()):
            self._load(plan, dates)

    def _load(self, plan: Plan, dates: set[date]) -> None:
        # A night that was imported may have moved to any date since.
        imported = Deal.objects.filter(batch__league=plan.league).values("table__round__night")
        nights = Night.objects.filter(
            Q(date__range=(min(dates), max(dates))) | Q(pk__in=imported), season__league=plan.league
        )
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
            self.tables[night_id, number].append(StoredTable(*fields))
            self.night_of_table[fields[0]] = night_id

        deals = Deal.objects.filter(table__in=tables).order_by("id")
        sources = {}
        for deal in map(StoredDeal._make, deals.values_list(*StoredDeal._fields).iterator()):
            if not deal.is_void:
                self.not_void[deal.table_id][deal.number] = deal
            if deal.source_key:
                self.imported[deal.source_key] = deal
                sources[deal.source_key.rpartition("#")[0]] = deal.table_id
        for source, table_id in sources.items():
            if table_id in self.night_of_table:
                self.imported_nights[tuple(json.loads(source)[:3])] = self.night_of_table[table_id]

        rows = DealResult.objects.filter(deal__in=deals).order_by("deal_id", "place")
        keys = defaultdict(str, plan.league.players.values_list("pk", "name_key"))
        for deal_id, player in rows.values_list("deal", "player").iterator(10_000):
            self.orders[deal_id] += (keys[player],)
