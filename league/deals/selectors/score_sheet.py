"""What a table's scorer needs beyond the next deal."""

from dataclasses import dataclass

from league.models import Player, Round, Table, TableLink
from league.seating.selectors.tables import present_players, taken_seats


@dataclass(frozen=True)
class Candidate:
    player: Player
    is_present: bool
    sits_at: Table | None


def linked_table(link: TableLink) -> Table | None:
    """The link's table in the round that is playing, else in the draft, else the last it had."""
    tables = Table.objects.filter(round__night=link.night, number=link.number)
    by_status = {t.round.status: t for t in tables.select_related("round").order_by("round")}
    if link.night.is_over:
        return by_status.get(Round.Status.CLOSED)
    statuses = (Round.Status.PLAYING, Round.Status.DRAFT, Round.Status.CLOSED)
    return next((by_status[status] for status in statuses if status in by_status), None)


def candidates(table: Table) -> list[Candidate]:
    """Who might sit down: first those waiting for a seat, last those at other tables."""
    tables = table.round.tables.in_bulk()
    sitting = {
        who: tables.get(at) for who, at in taken_seats(table.round).values_list("player", "table")
    }
    present = set(present_players(table.night).values_list("pk", flat=True))
    players = table.night.season.league.players.people()
    if table.night.is_staged:
        players = players.exclude(withdrawals__season=table.night.season)
    found = [
        Candidate(player, player.pk in present, sitting.get(player.pk))
        for player in players.only("league", "name", "is_retired")
        if sitting.get(player.pk) != table and (player.pk in present or not player.is_retired)
    ]
    return sorted(found, key=lambda one: (one.sits_at is not None, not one.is_present))
