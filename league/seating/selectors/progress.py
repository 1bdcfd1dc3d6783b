"""How far a round's tables are, and who sits at each."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils import timezone

from engine import Rules
from league.calc.lateness import late_tables
from league.models import Player, Round, Table
from league.seating.selectors.tables import (
    taken_seats,
    unseated_players,
)

MOST_TABLES_AT_A_GLANCE = 8


@dataclass(frozen=True)
class TableProgress:
    table: Table
    # Clockwise.
    players: list[Player]
    deals_played: int
    rules: Rules

    @property
    def is_done(self) -> bool:
        limit = self.table.deal_limit
        return limit is not None and self.deals_played >= limit

    @property
    def has_room(self) -> bool:
        return len(self.players) < self.rules.max_players

    @property
    def bots_to_come(self) -> int:
        return max(0, self.rules.min_players - len(self.players)) if self.table.is_online else 0

    @property
    def has_illegal_size(self) -> bool:
        """An empty table is no obstacle: starting the round drops it."""
        seated = len(self.players) + self.bots_to_come
        return seated > 0 and not self.rules.min_players <= seated <= self.rules.max_players


@dataclass(frozen=True)
class RoundProgress:
    round: Round
    tables: list[TableProgress]
    unseated: list[Player]

    @property
    def occupied(self) -> list[TableProgress]:
        return [table for table in self.tables if table.players]

    @property
    def unfinished(self) -> list[TableProgress]:
        return [table for table in self.occupied if not table.is_done]

    @cached_property
    def time_used(self) -> float:
        """The share of the timer that has run, and 0 without one."""
        start, end = self.round.timer_started_at, self.round.ends_at
        return (timezone.now() - start) / (end - start) if start and end else 0

    @cached_property
    def late(self) -> list[Table]:
        """Real tables are compared with one another: online ones play at another pace."""
        real = [item for item in self.occupied if not item.table.is_online]
        # A table opened in mid-round is not behind by the deals before it.
        reached = [item.deals_played - min(item.table.extra_deals, 0) for item in real]
        verdicts = late_tables(reached, self.round.deal_limit, self.time_used)
        judged = zip(real, verdicts, strict=True)
        return [item.table for item, is_late in judged if is_late and not item.is_done]

    @property
    def done(self) -> list[TableProgress]:
        return [table for table in self.tables if table.is_done]

    @property
    def can_be_taken_back(self) -> bool:
        return not (self.round.night.runs_itself or any(t.deals_played for t in self.tables))

    @property
    def is_long(self) -> bool:
        """Too many tables to scroll past on a phone."""
        return len(self.tables) > MOST_TABLES_AT_A_GLANCE

    @property
    def next_to_visit(self) -> Table:
        """A late table, else a real one, which needs its score kept, else one that is online."""
        first = min(self.unfinished, key=lambda item: item.table.is_online).table
        return self.late[0] if self.late else first

    @property
    def illegal_table(self) -> TableProgress | None:
        return next((table for table in self.tables if table.has_illegal_size), None)

    @property
    def table_for_newcomer(self) -> Table | None:
        """The smallest game that has room for one more."""
        with_room = [table for table in self.unfinished if table.has_room]
        return min(with_room, key=lambda table: len(table.players)).table if with_room else None


def round_progress(round_: Round) -> RoundProgress:
    rules = round_.night.season.rules
    seated: dict[int, list[Player]] = {}
    for seat in taken_seats(round_).select_related("player").order_by("position"):
        seated.setdefault(seat.table_id, []).append(seat.player)
    tables = round_.tables.with_deals_played()
    progress = [
        TableProgress(table, seated.get(table.pk, []), table.played, rules)
        for table in tables.order_by("number")
    ]
    return RoundProgress(round_, progress, list(unseated_players(round_)))


def counted_again(progress: RoundProgress) -> RoundProgress | None:
    """With the deals played by now, unless the tables or who sits at them have changed."""
    played = {table.pk: table.played for table in progress.round.tables.with_deals_played()}
    seats = set(taken_seats(progress.round).values_list("table", "player"))
    were = {(item.table.pk, player.pk) for item in progress.tables for player in item.players}
    if seats != were or played.keys() != {item.table.pk for item in progress.tables}:
        return None
    tables = [replace(item, deals_played=played[item.table.pk]) for item in progress.tables]
    return replace(progress, tables=tables)
