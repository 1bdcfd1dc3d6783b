"""Where a table stands: its next deal, who has a seat for it, and in which ranking."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import F, QuerySet

from engine.roles import next_ranking
from league.calc.table_sizes import online_table_sizes, table_sizes
from league.models import Deal, Night, Player, Round, Seat, Table


@dataclass(frozen=True)
class NextDeal:
    number: int
    # In order of arrival.
    seats: list[Seat]
    previous: Deal | None
    previous_order: list[int]
    # From President down; None in a table's first deal.
    ranking: list[Player] | None
    limit_reached: bool

    @property
    def players(self) -> list[Player]:
        """Those who have a seat for it, clockwise."""
        return [seat.player for seat in sorted(self.seats, key=lambda seat: seat.position)]

    def ranking_of(self, line_up: Sequence[int]) -> list[int]:
        """Of any line-up, from President down. Empty in a table's first deal."""
        if self.previous is None:
            return []
        by_arrival = dict.fromkeys([*(seat.player_id for seat in self.seats), *line_up])
        return next_ranking(self.previous_order, [pk for pk in by_arrival if pk in line_up])


def next_deal(table: Table) -> NextDeal:
    previous, order = _last_deal(table)
    number = previous.number + 1 if previous else 1
    seats = [seat for seat in table.seats.select_related("player") if seat.covers(number)]
    ranking = None
    if previous:
        players = {seat.player_id: seat.player for seat in seats}
        ranking = [players[pk] for pk in next_ranking(order, list(players))]
    limit = table.deal_limit
    # There are fewer deals than the next one's number, so they seldom need counting.
    limit_reached = limit is not None and number > limit and table.deals.not_void().count() >= limit
    return NextDeal(number, seats, previous, order, ranking, limit_reached)


def _last_deal(table: Table) -> tuple[Deal | None, list[int]]:
    """With its finishing order, from a query that has a row for each place."""
    last = table.deals.filter(pk__in=table.deals.not_void().reverse().values("pk")[:1])
    rows = list(last.annotate(finisher=F("results__player")).order_by("results__place"))
    return (rows[0] if rows else None), [row.finisher for row in rows if row.finisher]


def inferred_ranking(previous_order: Sequence[int], order: Sequence[int]) -> list[int] | None:
    """The ranking that a deal began with, unless several newcomers leave it unknown."""
    newcomers = set(order) - set(previous_order)
    return next_ranking(previous_order, order) if len(newcomers) <= 1 else None


def playing_round(night: Night) -> Round | None:
    return night.rounds.filter(status=Round.Status.PLAYING).first()


def draft_round(night: Night) -> Round | None:
    return night.rounds.filter(status=Round.Status.DRAFT).first()


def next_round_number(night: Night) -> int:
    """The number of the round that is drafted, or would be."""
    last_begun = night.rounds.begun().last()
    return last_begun.number + 1 if last_begun else 1


def taken_seats(round_: Round) -> QuerySet[Seat]:
    """The seats that nobody has left."""
    return Seat.objects.filter(table__round=round_, last_deal=None)


def present_players(night: Night) -> QuerySet[Player]:
    """The people who are checked in and have not gone home."""
    return Player.objects.people().filter(attendances__night=night, attendances__has_left=False)


def unseated_players(round_: Round) -> QuerySet[Player]:
    """Those present whom the round is for, and who have no seat in it."""
    unseated = present_players(round_.night).exclude(pk__in=taken_seats(round_).values("player"))
    return unseated if round_.entrants is None else unseated.filter(pk__in=round_.entrants)


def latecomers(round_: Round) -> list[Player]:
    """Those who came after the round started, and have had no seat in it."""
    # An imported round has no starting time.
    if round_.started_at is None:
        return []
    arrivals = round_.night.attendances.filter(arrived_at__gt=round_.started_at)
    late = unseated_players(round_).filter(pk__in=arrivals.values("player"))
    return list(late.exclude(seats__table__round=round_))


def sizes_for(night: Night, people: int) -> list[int]:
    """The people at each table; at an online night, bots come on top."""
    if night.is_online:
        return online_table_sizes(people, night.season.rules, night.table_size)
    return table_sizes(people, night.season.rules, night.table_size, night.max_tables)
