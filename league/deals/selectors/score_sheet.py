"""What a table's scorer needs beyond the next deal."""

from typing import NamedTuple

from league.models import Round, Submission, Table, TableLink
from league.seating.selectors.tables import next_deal, present_players, taken_seats


class Candidate(NamedTuple):
    id: int
    name: str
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
        Candidate(pk, name, pk in present, sitting.get(pk))
        for pk, name, is_retired in players.values_list("pk", "name", "is_retired")
        if sitting.get(pk) != table and (pk in present or not is_retired)
    ]
    return sorted(found, key=lambda one: (one.sits_at is not None, not one.is_present))


def may_have_a_deal_in_play(table: Table) -> bool:
    """Whether its round may have been ended from elsewhere while the cards were out."""
    night = table.night
    if table.round.status != Round.Status.CLOSED or table.is_online or night.season.is_closed:
        return False
    upcoming = next_deal(table)
    has_enough = len(upcoming.players) >= night.season.rules.min_players
    is_scored = table.submissions.filter(outcome=Submission.Outcome.CLOSED).exists()
    return has_enough and not (night.is_over or upcoming.limit_reached or is_scored)


def table_still_playing(table: Table) -> Table | None:
    """Its number's table of the round before, which a scorer may still need until the next deal."""
    if table.round.status != Round.Status.PLAYING or table.deals.exists():
        return None
    earlier = Table.objects.filter(round__night=table.night, round__number=table.round.number - 1)
    before = earlier.filter(number=table.number).select_related("round__night__season").first()
    return before if before and may_have_a_deal_in_play(before) else None
