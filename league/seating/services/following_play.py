"""Making seats and check-ins follow who played. For services that hold the night's lock."""

from collections.abc import Collection, Sequence

from django.db.models import Q

from league.models import Attendance, AuditEntry, Deal, DealResult, Player, Round, Seat, Table


def follow_deal(deal: Deal, order: Sequence[int]) -> None:
    """Whoever played was there, and the stays that cover the deal are its players'."""
    table, number = deal.table, deal.number
    people = list(Player.objects.people().filter(pk__in=order).values_list("pk", flat=True))
    _note_attendance(table, people)
    # An online table keeps its own seats, where a bot may be credited with a person's deal.
    if table.is_online and table.round.status == Round.Status.PLAYING:
        return
    stays = list(table.seats.all())
    for stay in stays:
        if stay.covers(number) and stay.player_id not in order:
            _leave_out(stay, number)
    covered = {stay.player_id for stay in stays if stay.covers(number)}
    for player_id in order:
        if player_id in people and player_id not in covered:
            _take_in(table, player_id, number)


def is_followed(players: Collection[Player], seated: Collection[Player], checked_in: int) -> bool:
    """Whether `follow_deal` would find nothing to do: those seated played, all checked in."""
    return set(players) == set(seated) and checked_in == sum(not one.is_bot for one in players)


def settle_seat_changes(deal: Deal) -> None:
    """Those made after the deal was saved on a phone came during the one after it."""
    changes = deal.table.seat_changes
    if not (open_ := list(changes.filter(deal_number__lte=deal.number))):
        return
    changes.filter(deal_number__lte=deal.number).delete()
    for change in open_:
        if change.made_at > deal.recorded_at:
            change.pk, change.deal_number = None, deal.number + 1
    changes.bulk_create((one for one in open_ if one.pk is None), ignore_conflicts=True)


def forget_non_players(table: Table, players: Collection[int]) -> None:
    """For those taken out of a deal. While their round is on, they may well be sitting there."""
    night = table.night
    played = DealResult.objects.filter(deal__is_void=False)
    stays = table.seats.filter(player__in=players)
    if table.round.status != Round.Status.CLOSED:
        stays = stays.exclude(last_deal=None)
    stays.exclude(player__in=played.filter(deal__table=table).values("player")).delete()
    if night.is_over:
        night.attendances.filter(player__in=players).exclude(
            Q(player__in=played.filter(deal__table__round__night=night).values("player"))
            | Q(player__seats__table__round__night=night)
            | Q(player__sit_outs__round__night=night)
        ).delete()


def _note_attendance(table: Table, people: list[int]) -> None:
    """Whoever plays without a check-in is still here, unless they went home in mid-deal."""
    night = table.night
    if not (new := set(people).difference(night.attendances.values_list("player", flat=True))):
        return
    gone = new
    if table.round.status == Round.Status.PLAYING and not table.is_online:
        # Going home before a first deal is saved leaves no attendance, only this entry.
        check_outs = AuditEntry.objects.filter(
            league=night.season.league_id, action="night.check_out", after__night=night.pk
        )
        gone = {pk for entry in check_outs if entry.after for pk in entry.after["players"]}
    Attendance.objects.bulk_create(
        Attendance(night=night, player_id=pk, has_left=pk in gone) for pk in new
    )


def _leave_out(stay: Seat, number: int) -> None:
    has_before, has_after = stay.first_deal < number, stay.last_deal != number
    if has_before and has_after:
        stay.table.seats.create(
            player_id=stay.player_id,
            position=stay.position,
            first_deal=stay.first_deal,
            last_deal=number - 1,
        )
    if has_after:
        stay.first_deal = number + 1
    elif has_before:
        stay.last_deal = number - 1
    else:
        stay.delete()
        return
    stay.save(update_fields=["first_deal", "last_deal"])


def _take_in(table: Table, player_id: int, number: int) -> None:
    own = table.seats.filter(player=player_id)
    if own.filter(last_deal=number - 1).update(last_deal=number):
        return
    if own.filter(first_deal=number + 1).update(first_deal=number):
        return
    change = table.seat_changes.filter(player=player_id).first()
    position = change.position if change else table.seats.count()
    table.seats.create(player_id=player_id, position=position, first_deal=number, last_deal=number)
