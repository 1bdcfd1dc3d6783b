"""Who sits where in the round being played. A draft is the organizer's alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from league.calc.names import search_words
from league.models import Night, Player, Round, Seat, Table
from league.seating.selectors.tables import present_players, taken_seats

# A night that nobody closed should not lead its players to last week's table.
LONGEST_ROUND = timedelta(hours=12)


@dataclass(frozen=True)
class FoundSeat:
    player: Player
    is_present: bool
    table: Table | None


def current_table(player: Player) -> Table | None:
    seats = Seat.objects.filter(
        player=player,
        last_deal=None,
        table__round__status=Round.Status.PLAYING,
        table__round__started_at__gt=timezone.now() - LONGEST_ROUND,
        table__round__night__season__closed_at=None,
    )
    seat = seats.select_related("table__round").order_by("table__round__started_at").last()
    return seat.table if seat else None


def find_seats(
    night: Night, round_: Round | None, players: Iterable[Player] | None = None, typed: str = ""
) -> list[FoundSeat]:
    """Of `players`, by default those present, whose name holds every word that was typed."""
    present = dict.fromkeys(present_players(night))
    seats = taken_seats(round_).values_list("player", "table") if round_ else []
    by_id = round_.tables.in_bulk() if round_ else {}
    tables = {player: by_id.get(table) for player, table in seats}
    words = search_words(typed)
    keys = {player: player.sort_key for player in (present if players is None else players)}
    return [
        FoundSeat(player, player in present, tables.get(player.pk))
        for player in sorted(keys, key=keys.__getitem__)
        if all(word in keys[player] for word in words)
    ]
