"""Putting a missed deal where it was played, which may be before deals that are recorded."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, F, QuerySet, Sum
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_order, require_started_round
from league.core.locks import lock_table
from league.core.refusals import Refusal
from league.deals.services.corrections import add_missed_deal, deal_corrected, ranking_before
from league.deals.services.deal_rows import create_deal, not_checked_in, snapshot
from league.models import Deal, Round, Table, User
from league.seating.selectors.tables import inferred_ranking


@transaction.atomic
def insert_missed_deal(
    table: Table,
    order: Sequence[int],
    number: int,
    *,
    actor: User | None,
    reason: str,
    revision: int | None = None,
    made_at: datetime | None = None,
) -> Deal:
    """Where the number is taken, that deal and all after it move up by one.

    `revision` is the `deals_revision` that was seen.
    """
    reason = audit.require_reason(reason)
    table = lock_table(table)
    if revision is not None and revision != deals_revision(table):
        raise Refusal("table_changed", _("This table’s deals changed meanwhile. Look again."))
    made_at = made_at or _time_of_play(table, number)
    following = table.deals.not_void().filter(number=number).first()
    if following is None:
        return add_missed_deal(
            table, order, actor=actor, reason=reason, number=number, made_at=made_at
        )
    league_id = table.night.season.league_id
    require_started_round(table.round)
    require_order(league_id, order)
    _require_real_cards(table, number)
    absent, was = not_checked_in(table.night, order), snapshot(following)
    moved = table.deals.not_void().filter(number__gte=number).count()
    _make_room(table, number)
    deal = create_deal(table, number, order, ranking_before(table, number, order), made_at=made_at)
    deal.revision = 1
    deal.save(update_fields=["revision"])
    _start_from(order, following)
    made = snapshot(deal) | ({"checked_in": absent} if absent else {})
    deals, before, after = [deal], None, made
    if (now := snapshot(following)) != was:
        deals, before, after = [deal, following], was, {"snapshots": [made, now]}
    after = after | {"renumbered": moved}
    audit.log("deal.add", league_id, deals, actor=actor, before=before, after=after, reason=reason)
    deal_corrected(deal, actor)
    return deal


def deals_revision(table: Table) -> int:
    """Rises whenever one of the table's deals is recorded or corrected."""
    totals = table.deals.aggregate(deals=Count("pk"), corrections=Sum("revision", default=0))
    return int(sum(totals.values()))


def _require_real_cards(table: Table, number: int) -> None:
    """A game's record bears its deal's number, and its starting order is no guess."""
    is_dealing = table.is_online and table.round.status == Round.Status.PLAYING
    if is_dealing or table.deals.filter(number__gte=number, source=Deal.Source.ONLINE).exists():
        message = _("A deal cannot go before deals played online. Add it after the last one.")
        raise Refusal("online_deal", message)


def _time_of_play(table: Table, number: int) -> datetime | None:
    """Halfway between its neighbours: a sit-out is paid only for deals that they stayed for."""
    times = table.deals.not_void().values_list("recorded_at", flat=True)
    end = times.filter(number__gte=number).first()
    if end is None:
        return None
    start = times.filter(number__lt=number).last() or table.round.started_at
    return end - (end - start) / 2 if start and start < end else end - timedelta(seconds=1)


def _make_room(table: Table, number: int) -> None:
    """All that counts in deal numbers stays with its deal. Void deals keep their place too."""
    _move_up(table.deals.all(), "number", number)
    _move_up(table.submissions.all(), "number", number)
    _move_up(table.seat_changes.all(), "deal_number", number)
    _move_up(table.seats.all(), "last_deal", number)
    _move_up(table.seats.all(), "first_deal", number)


def _move_up(rows: QuerySet[Any], field: str, lowest: int) -> None:
    """The highest first, since a database checks that numbers are unique row by row."""
    later = rows.filter(**{f"{field}__gte": lowest}).order_by(f"-{field}")
    for number in list(later.values_list(field, flat=True).distinct()):
        rows.filter(**{field: number}).update(**{field: F(field) + 1})


def _start_from(order: Sequence[int], following: Deal) -> None:
    """Its starting order had been worked out from the wrong deal."""
    ranking = inferred_ranking(order, following.order())
    for result in following.results.all():
        result.starting_place = ranking.index(result.player_id) + 1 if ranking else None
        result.save(update_fields=["starting_place"])
