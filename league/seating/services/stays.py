"""Arriving and going home, and a stay at a table. For services that hold the night's lock."""

from collections.abc import Iterable
from itertools import count

from django.db.models import QuerySet
from django.utils import timezone

from league.core import hooks
from league.live.changes import results_changed, sparing_other_deals
from league.models import Attendance, DealResult, Night, Player, Round, Seat, SitOut, Table
from league.seating.selectors.line_ups import LineUp, line_up


def mark_present(night: Night, players: Iterable[Player]) -> None:
    people = [player for player in players if not player.is_bot]
    Attendance.objects.bulk_create(
        [Attendance(night=night, player=player) for player in people],
        update_conflicts=True,
        unique_fields=["night", "player"],
        update_fields=["has_left"],
    )
    now = timezone.now().timestamp()
    for sit_out in _sitting_out(night).filter(player__in=people):
        sit_out.absences = [[left, back or now] for left, back in sit_out.absences]
        sit_out.save(update_fields=["absences"])


def mark_gone(night: Night, player: Player) -> None:
    attendance = night.attendances.filter(player=player)
    if DealResult.objects.filter(deal__table__round__night=night, player=player).exists():
        attendance.update(has_left=True)
    else:
        attendance.delete()
    for sit_out in _sitting_out(night).filter(player=player):
        sit_out.absences.append([timezone.now().timestamp(), None])
        sit_out.save(update_fields=["absences"])


def begin_stay(
    table: Table, player: Player, position: int | None = None, *, at_once: bool = False
) -> Seat:
    """The score sheet leaves them out of the deal in play, unless they join `at_once`."""
    before = line_up(table)
    number = before.deal.number
    own = table.seats.filter(player=player)
    # After an undo, a stay may begin later than the deal that is now next.
    own.filter(first_deal__gt=number).delete()
    # Someone who is back before missing a deal is no newcomer.
    seat = own.filter(last_deal__gte=number - 1).last()
    seat = seat or Seat(table=table, player=player, first_deal=number)
    taken = set(table.seats.filter(last_deal=None).values_list("position", flat=True))
    wished = seat.position if position is None else position
    if wished is None or wished in taken:
        wished = next(free for free in count() if free not in taken)
    seat.position, seat.last_deal = wished, None
    seat.save()
    mark_present(table.night, [player])
    _seats_changed(before, seat, at_once, joins=True)
    return seat


def end_stay(seat: Seat, *, at_once: bool = False) -> None:
    """The score sheet keeps them in the deal in play, unless they leave `at_once`."""
    before = line_up(seat.table)
    last_deal = before.deal.number - 1
    if last_deal < seat.first_deal:
        seat.delete()
    else:
        seat.last_deal = last_deal
        seat.save(update_fields=["last_deal"])
    _seats_changed(before, seat, at_once, joins=False)


def _sitting_out(night: Night) -> QuerySet[SitOut]:
    return SitOut.objects.filter(round__night=night, round__status=Round.Status.PLAYING)


def _seats_changed(before: LineUp, seat: Seat, at_once: bool, *, joins: bool) -> None:
    table = before.table
    if table.round.status == Round.Status.PLAYING and not table.is_online:
        waits = before.may_be_in_play and not at_once
        table.seat_changes.update_or_create(
            deal_number=before.deal.number,
            player_id=seat.player_id,
            defaults={
                "is_dealt_in": seat.player in before.players if waits else joins,
                "position": seat.position,
                "made_at": timezone.now(),
            },
        )
    # A tournament's placings list whoever has a seat, at that table.
    if table.round.stage_id and table.round.status != Round.Status.DRAFT:
        with sparing_other_deals(table.night.season):
            results_changed(table.night.season)
    hooks.online.seats_changed(table)
