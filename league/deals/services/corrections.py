"""Correcting results afterwards. All of it works on closed nights, and each needs a reason."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from engine.roles import next_ranking
from league.core import audit, hooks
from league.core.checks import (
    require_order,
    require_started_round,
)
from league.core.locks import lock_deal, lock_table
from league.core.refusals import Refusal
from league.deals.services.deal_rows import create_deal, not_checked_in, snapshot, write_results
from league.live.changes import deals_changed, sparing_other_deals
from league.models import Deal, Table, User
from league.players.selectors import after_merges
from league.seating.selectors.tables import inferred_ranking, next_deal
from league.seating.services.following_play import follow_deal
from league.seating.services.sit_outs import settle_sit_outs


@transaction.atomic
def correct_deal(
    deal: Deal,
    order: Sequence[int],
    *,
    actor: User | None,
    reason: str,
    revision: int | None = None,
) -> Deal:
    """Reorders a deal, or adds, removes or replaces its players. `revision` is the one seen."""
    deal = lock_revision(deal, revision)
    if deal.is_void:
        raise Refusal("deal_void", _("This deal is void. Restore it first."))
    require_order(deal.table.night.season.league_id, order)
    before = snapshot(deal)
    if before["order"] == list(order):
        raise Refusal("no_change", _("That is the order already recorded."))
    absent = not_checked_in(deal.table.night, order)
    write_results(deal, order, _corrected_ranking(before, order), before["finished_by_bot"])
    return _finish("deal.correct", deal, before, actor, reason, absent)


@transaction.atomic
def void_deal(deal: Deal, *, actor: User | None, reason: str, revision: int | None = None) -> Deal:
    deal = lock_revision(deal, revision)
    if deal.is_void:
        raise Refusal("deal_void", _("This deal is already void."))
    before = snapshot(deal)
    deal.is_void = True
    return _finish("deal.void", deal, before, actor, reason)


@transaction.atomic
def restore_deal(
    deal: Deal,
    order: Sequence[int] | None = None,
    *,
    actor: User | None,
    reason: str,
    revision: int | None = None,
) -> Deal:
    """By default in its `order_today`, since a void deal may hold two records of one person."""
    deal = lock_revision(deal, revision)
    if not deal.is_void:
        raise Refusal("deal_not_void", _("This deal is not void."))
    require_started_round(deal.table.round)
    require_free_number(deal.table, deal.number)
    before = snapshot(deal)
    order = order_today(deal) if order is None else list(order)
    require_order(deal.table.night.season.league_id, order)
    absent = not_checked_in(deal.table.night, order)
    deal.is_void = False
    if order == before["order"]:
        follow_deal(deal, order)
    else:
        write_results(deal, order, _corrected_ranking(before, order), before["finished_by_bot"])
    return _finish("deal.restore", deal, before, actor, reason, absent)


def order_today(deal: Deal) -> list[int]:
    """A merged record gives way to the player who was kept, or to nobody if they are in it too."""
    stored = deal.order()
    kept = after_merges(deal.table.night.season.league_id, stored)
    pairs = zip(stored, kept, strict=True)
    return list(dict.fromkeys(now for was, now in pairs if now == was or now not in stored))


@transaction.atomic
def add_missed_deal(
    table: Table,
    order: Sequence[int],
    *,
    actor: User | None,
    reason: str,
    number: int | None = None,
    made_at: datetime | None = None,
) -> Deal:
    """Adds a deal under a free number; by default after the table's last."""
    table = lock_table(table)
    require_started_round(table.round)
    require_order(table.night.season.league_id, order)
    number = number or next_deal(table).number
    highest = table.deals.aggregate(number=Max("number", default=0))["number"] + 1
    if number > highest:
        message = _("The deal number at %(table)s can be at most %(most)d.")
        raise Refusal("number_too_high", message % {"table": table, "most": highest})
    require_free_number(table, number)
    absent = not_checked_in(table.night, order)
    deal = create_deal(table, number, order, ranking_before(table, number, order), made_at=made_at)
    return _finish("deal.add", deal, None, actor, reason, absent)


def ranking_before(table: Table, number: int, order: Sequence[int]) -> list[int] | None:
    """The ranking that a missed deal must have begun with."""
    previous = table.deals.not_void().filter(number=number - 1).first()
    return inferred_ranking(previous.order(), order) if previous else None


def lock_revision(deal: Deal, revision: int | None) -> Deal:
    deal = lock_deal(deal)
    if revision is not None and revision != deal.revision:
        raise Refusal("deal_changed", _("Someone else changed this deal meanwhile. Look again."))
    return deal


def require_free_number(table: Table, number: int) -> None:
    if table.deals.not_void().filter(number=number).exists():
        message = _("%(table)s already has another deal %(number)d. Void that one first.")
        raise Refusal("number_taken", message % {"table": table, "number": number})


def deal_corrected(deal: Deal, actor: User | None) -> None:
    """For each deal that was added, or has had its `revision` raised."""
    with sparing_other_deals(deal.table.night.season):
        settle_sit_outs(deal.table.round, actor)
        deals_changed(deal.table)
    # A night that runs itself would wait for ever for a finished table that now owes a deal.
    if deal.is_void and deal.table.night.runs_itself:
        hooks.online.table_extended(deal.table)


def _corrected_ranking(before: dict[str, Any], order: Sequence[int]) -> list[int] | None:
    """Everyone keeps their starting place, and a replacement inherits the one it replaces."""
    if before["ranking"] is None:
        return None
    removed = [player for player in before["order"] if player not in order]
    added = [player for player in order if player not in before["order"]]
    heirs = dict(zip(removed, added, strict=False))
    return next_ranking([heirs.get(player, player) for player in before["ranking"]], order)


def _finish(
    action: str,
    deal: Deal,
    before: dict[str, Any] | None,
    actor: User | None,
    reason: str,
    checked_in: Sequence[int] = (),
) -> Deal:
    reason = audit.require_reason(reason)
    deal.revision += 1
    deal.save(update_fields=["is_void", "revision"])
    league_id, after = deal.table.night.season.league_id, snapshot(deal)
    if checked_in:
        after["checked_in"] = checked_in
    audit.log(action, league_id, [deal], actor=actor, before=before, after=after, reason=reason)
    deal_corrected(deal, actor)
    return deal
