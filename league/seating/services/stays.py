"""Beginning and ending a stay at a table. For services that hold the night's lock."""

from collections.abc import Iterable
from itertools import count

from league.core import hooks
from league.live.changes import results_changed
from league.models import Attendance, DealResult, Night, Player, Round, Seat, Table
from league.seating.selectors.tables import next_deal


def mark_present(night: Night, players: Iterable[Player]) -> None:
    Attendance.objects.bulk_create(
        [Attendance(night=night, player=player) for player in players if not player.is_bot],
        update_conflicts=True,
        unique_fields=["night", "player"],
        update_fields=["has_left"],
    )


def mark_gone(night: Night, player: Player) -> None:
    attendance = night.attendances.filter(player=player)
    if DealResult.objects.filter(deal__table__round__night=night, player=player).exists():
        attendance.update(has_left=True)
    else:
        attendance.delete()


def begin_stay(table: Table, player: Player, position: int | None = None) -> Seat:
    """Deals the player in from the table's next deal."""
    upcoming = next_deal(table)
    own = table.seats.filter(player=player)
    # After an undo, a stay may begin later than the deal that is now next.
    own.filter(first_deal__gt=upcoming.number).delete()
    # Someone who is back before missing a deal is no newcomer.
    seat = own.filter(last_deal__gte=upcoming.number - 1).last()
    seat = seat or Seat(table=table, player=player, first_deal=upcoming.number)
    taken = set(table.seats.filter(last_deal=None).values_list("position", flat=True))
    wished = seat.position if position is None else position
    if wished is None or wished in taken:
        wished = next(free for free in count() if free not in taken)
    seat.position, seat.last_deal = wished, None
    seat.save()
    mark_present(table.night, [player])
    _seats_changed(table)
    return seat


def end_stay(seat: Seat) -> None:
    """The table's last deal was the player's last. A stay without a deal leaves no trace."""
    last_deal = next_deal(seat.table).number - 1
    if last_deal < seat.first_deal:
        seat.delete()
    else:
        seat.last_deal = last_deal
        seat.save(update_fields=["last_deal"])
    _seats_changed(seat.table)


def _seats_changed(table: Table) -> None:
    # A tournament's placings list whoever has a seat, at that table.
    if table.round.stage_id and table.round.status != Round.Status.DRAFT:
        results_changed(table.night.season)
    hooks.online.seats_changed(table)
