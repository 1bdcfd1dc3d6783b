"""Writing a deal's rows. For services that hold its season's lock."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone

from engine.roles import role_for
from league.models import Deal, DealResult, Night, Player, Table
from league.seating.services.following_play import (
    follow_deal,
    forget_non_players,
    settle_seat_changes,
)


def create_deal(
    table: Table,
    number: int,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    made_at: datetime | None = None,
) -> Deal:
    deal, _results = insert_deal(table, number, order, ranking, made_at=made_at)
    follow_deal(deal, order)
    settle_seat_changes(deal)
    return deal


def insert_deal(
    table: Table,
    number: int,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    source: str = Deal.Source.HAND,
    finished_by_bot: Collection[int] = (),
    made_at: datetime | None = None,
) -> tuple[Deal, list[DealResult]]:
    """Only its own rows. The caller sees to it that seats and check-ins follow."""
    deal = table.deals.create(number=number, source=source, recorded_at=made_at or timezone.now())
    return deal, _create_results(deal, order, ranking, finished_by_bot)


def write_results(
    deal: Deal,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    finished_by_bot: Collection[int] = (),
) -> None:
    """Replaces the rows together, so that no unique constraint needs deferring."""
    taken_out = set(deal.results.values_list("player", flat=True)).difference(order)
    deal.results.all().delete()
    _create_results(deal, order, ranking, finished_by_bot)
    follow_deal(deal, order)
    if taken_out:
        forget_non_players(deal.table, taken_out)


def _create_results(
    deal: Deal,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    finished_by_bot: Collection[int],
) -> list[DealResult]:
    return DealResult.objects.bulk_create(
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


def not_checked_in(night: Night, players: Collection[int]) -> list[int]:
    """The people whom writing a result would check in. A revert takes that back."""
    people = Player.objects.people().filter(pk__in=players).exclude(attendances__night=night)
    return list(people.values_list("pk", flat=True))


def snapshot(deal: Deal) -> dict[str, Any]:
    """All that a correction can change, for the audit log."""
    return snapshot_of(deal, list(DealResult.objects.filter(deal=deal)))


def snapshot_of(deal: Deal, results: Collection[DealResult]) -> dict[str, Any]:
    started = sorted((r.starting_place, r.player_id) for r in results if r.starting_place)
    return {
        "deal": deal.pk,
        "is_void": deal.is_void,
        "order": [result.player_id for result in results],
        "ranking": [player for _, player in started] or None,
        "finished_by_bot": [result.player_id for result in results if result.finished_by_bot],
    }
