"""Writing a deal's rows. For services that hold its season's lock."""

from collections.abc import Collection, Sequence
from typing import Any

from engine.roles import role_for
from league.models import Attendance, Deal, DealResult, Night, Player, Table


def create_deal(
    table: Table,
    number: int,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    source: str = Deal.Source.HAND,
    finished_by_bot: Collection[int] = (),
) -> Deal:
    deal = table.deals.create(number=number, source=source)
    write_results(deal, order, ranking, finished_by_bot)
    return deal


def write_results(
    deal: Deal,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    finished_by_bot: Collection[int] = (),
) -> None:
    """Replaces the rows together, so that no unique constraint needs deferring."""
    deal.results.all().delete()
    DealResult.objects.bulk_create(
        DealResult(
            deal=deal,
            player_id=player,
            place=place,
            role=role_for(place, len(order)),
            starting_place=ranking.index(player) + 1 if ranking else None,
            finished_by_bot=player in finished_by_bot,
        )
        for place, player in enumerate(order, 1)
    )
    # Whoever played was there, even if nobody checked them in.
    people = Player.objects.people().filter(pk__in=order).values_list("pk", flat=True)
    Attendance.objects.bulk_create(
        (Attendance(night=deal.table.night, player_id=pk, has_left=True) for pk in people),
        ignore_conflicts=True,
    )


def not_checked_in(night: Night, players: Collection[int]) -> list[int]:
    """The people whom writing a result would check in. A revert takes that back."""
    people = Player.objects.people().filter(pk__in=players).exclude(attendances__night=night)
    return list(people.values_list("pk", flat=True))


def snapshot(deal: Deal) -> dict[str, Any]:
    """All that a correction can change, for the audit log."""
    results = list(DealResult.objects.filter(deal=deal))
    started = sorted((r.starting_place, r.player_id) for r in results if r.starting_place)
    return {
        "deal": deal.pk,
        "is_void": deal.is_void,
        "order": [result.player_id for result in results],
        "ranking": [player for _, player in started] or None,
        "finished_by_bot": [result.player_id for result in results if result.finished_by_bot],
    }
