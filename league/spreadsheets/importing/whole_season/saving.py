"""Saving a workbook's other sheets, under the import's locks and after its deals."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, time, timedelta
from typing import Any

from django.db.models import Model

from league.core import audit
from league.models import Adjustment, ImportBatch, Round, Season, Seat, SitOut, Table
from league.spreadsheets.exporting.stored_rows import SOURCES
from league.spreadsheets.importing.comparing.stored import total_source
from league.spreadsheets.importing.plan import NightPlan, WholePlan
from league.spreadsheets.reading.whole_season import PLAYERS, Entry

# What a season that takes a workbook's settings is given, and an undo gives back.
TAKEN = (*Season.SETTINGS, "is_tournament", "seeded_from_id")


def save_whole_season(part: WholePlan, batch: ImportBatch, nights: dict[NightPlan, int]) -> None:
    """`nights` has the ids of the new ones. `batch.made` gains the ids of each sheet's rows."""
    season = part.season.season
    if part.takes_settings:
        _take_settings(part, batch)
    # Seats that no deal accounts for are lost where a table gains deals, so all are offered.
    _Saver(season, batch, nights).save(part.new | {"Seats": part.rows["Seats"]})
    batch.made["whole"] = [season.pk]
    if part.closes:
        # At the import's own time, by which an undo knows that it may reopen the season.
        changes = audit.change(season, {"closed_at": batch.created_at})
        audit.log("season.close", season.league_id, [season], actor=batch.author, **changes)


def _take_settings(part: WholePlan, batch: ImportBatch) -> None:
    season = part.season.season
    # A switch that is newer than the season is no change.
    season.switches = season.rules.as_dict()
    changes = audit.change(season, {name: getattr(part.described, name) for name in TAKEN})
    if not part.season.is_new:
        audit.log("season.update", season.league_id, [season], actor=batch.author, **changes)
        batch.made["former_settings"] = {str(season.pk): changes["before"]}


class _Saver:
    def __init__(self, season: Season, batch: ImportBatch, nights: dict[NightPlan, int]) -> None:
        self.season, self.batch, self.nights = season, batch, nights
        self.players = dict(season.league.players.values_list("name_key", "pk"))
        self.stages = {stage.number: stage for stage in season.stages.all()}
        rounds = Round.objects.filter(night__season=season)
        self.rounds = {(round_.night_id, round_.number): round_ for round_ in rounds}

    def save(self, new: dict[str, list[Entry]]) -> None:
        """Nights were made with the deals, as were the rounds and tables that have any."""
        special: dict[str, Callable[[list[Entry]], list[Any]]]
        special = {"Rounds": self._rounds, "Tables": self._tables, "Seats": self._seats}
        for title, rows in new.items():
            if title == "Adjustments":
                self._adjustments(rows)
            elif rows and title != "Nights":
                saved = special[title](rows) if title in special else self._plain(title, rows)
                self._note(title, saved)

    def _note(self, title: str, rows: list[Any]) -> None:
        self.batch.made.setdefault(title, []).extend(row.pk for row in rows)

    def _night(self, row: Entry) -> int:
        return int(row["night"].stored_id or self.nights[row["night"]])

    def _round(self, row: Entry) -> Round:
        return self.rounds[self._night(row), row["round"]]

    def _table(self, row: Entry) -> Table:
        table, is_new = self._round(row).tables.get_or_create(number=row["table"])
        self._note("Tables", [table] if is_new else [])
        return table

    def _plain(self, title: str, rows: list[Entry]) -> list[Model]:
        model, of_season, columns, _only = SOURCES[title]
        made = []
        for row in rows:
            fields: dict[str, Any] = {"season": self.season} if of_season == "season" else {}
            for name, lookup in columns.items():
                if name in PLAYERS:
                    fields[f"{lookup}_id"] = self.players[row[name]]
                elif lookup == "stage__number":
                    fields["stage"] = self.stages.get(row[name])
                else:
                    fields[lookup] = row[name]
            made.append(model(**fields))
        model._base_manager.bulk_create(made)
        self.stages = {stage.number: stage for stage in self.season.stages.all()}
        return made

    def _rounds(self, rows: list[Entry]) -> list[Round]:
        rounds = []
        for position, row in enumerate(sorted(rows, key=lambda row: row["stage"] or 0)):
            night, number = key = self._night(row), row["round"]
            empty = Round(night_id=night, number=number, status=Round.Status.CLOSED)
            round_ = self.rounds.setdefault(key, empty)
            round_.stage, round_.deal_limit = self.stages.get(row["stage"]), row["deals"]
            if round_.stage:
                # These times order a tournament's rounds, and place adjustments in its stages.
                earlier = timedelta(microseconds=len(rows) - position)
                round_.started_at = self.batch.created_at - earlier
            if round_.pk is None or round_.stage or round_.deal_limit:
                round_.save()
            rounds.append(round_)
        return rounds

    def _tables(self, rows: list[Entry]) -> list[Table]:
        tables = [*map(self._table, rows)]
        for table, row in zip(tables, rows, strict=True):
            audit.change(table, {"extra_deals": row["extra deals"]})
        return tables

    def _seats(self, rows: list[Entry]) -> list[Seat]:
        seats = []
        for row in rows:
            table, player = self._table(row), self.players[row["player"]]
            stay = {"first_deal": row["first deal"], "last_deal": row["last deal"]}
            if not table.seats.filter(player=player).exists():
                seats.append(
                    table.seats.create(player_id=player, position=table.seats.count(), **stay)
                )
        return seats

    def _adjustments(self, rows: list[Entry]) -> None:
        made = Adjustment.objects.bulk_create(map(self._adjustment, rows))
        # With its deals fixed, a sit-out keeps these points, and follows a change of scoring.
        season = self.season
        pay = season.scheme.mean(season.rules.max_players) * (season.rank_by == "total")
        sat_out = [one for one in made if one.kind == Adjustment.Kind.SIT_OUT and one.round_id]
        times = Counter((one.round_id, one.player_id) for one in sat_out)
        sit_outs = SitOut.objects.bulk_create(
            SitOut(round=one.round, player_id=one.player_id, adjustment=one, fixed_deals=int(deals))
            for one in sat_out
            if pay and one.round and times[one.round_id, one.player_id] == 1
            if (deals := one.points / pay).denominator == 1 and 0 < deals <= 30_000
        )
        self._note("sit_outs", sit_outs)

    def _adjustment(self, row: Entry) -> Adjustment:
        batch, night = self.batch, self._night(row) if row["night"] else None
        given = batch.created_at
        if stage := self.stages.get(row["stage"]):
            own = [one for one in self.rounds.values() if one.stage_id == stage.pk]
            given = max(own, key=lambda one: one.night_id == night).started_at or given
        elif row["given"]:
            given = datetime.combine(row["given"], time(), self.season.league.zone)
        is_total = row["kind"] == Adjustment.Kind.IMPORTED
        return Adjustment(
            season=self.season,
            night_id=night,
            round=None if row["round"] is None else self._round(row),
            player_id=self.players[row["player"]],
            author=batch.author,
            created_at=given,
            batch=batch,
            # So that the club's own sheet of totals is known, if it comes in too.
            source_key=total_source(self.season.slug, row["date"]) if is_total else "",
            **{name: row[name] for name in ("points", "kind", "reason")},
        )
