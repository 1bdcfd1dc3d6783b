"""Taking a correction back, as a new entry in the audit log."""

from collections.abc import Callable

from django.db import transaction

from league.core import audit
from league.core.locks import lock_whole_league
from league.corrections.services import merging, swaps
from league.corrections.services.moving_nights import move_night
from league.corrections.services.revert_checks import former_place, obstacles
from league.deals.services import adjustments
from league.models import Adjustment, AuditEntry, User
from league.players.services import renaming
from league.seating.services.sit_outs import settle_sit_outs


def _flip_adjustment(entry: AuditEntry, *, actor: User | None, reason: str) -> None:
    adjustment = Adjustment.objects.get(pk=entry.rows.get().row_id)
    if entry.action != "adjustment.cancel":
        adjustments.cancel_adjustment(adjustment, actor=actor, reason=reason)
        return
    adjustments.restore_adjustment(adjustment, actor=actor, reason=reason)
    # While it was cancelled, a sit-out's pay followed neither the deals nor the scoring.
    if adjustment.kind == Adjustment.Kind.SIT_OUT and adjustment.round:
        settle_sit_outs(adjustment.round, actor)


def _move_back(entry: AuditEntry, *, actor: User | None, reason: str) -> None:
    move_night(*former_place(entry), actor=actor, reason=reason)


# Each takes an entry that has passed its check, and first logs a new one about the same rows.
REVERTERS: dict[str, Callable[..., None]] = {
    "deal.correct": swaps.put_deals_back,
    "deal.void": swaps.put_deals_back,
    "deal.restore": swaps.put_deals_back,
    "deal.add": swaps.put_deals_back,
    "deal.swap": swaps.put_deals_back,
    "deal.revert": swaps.put_deals_back,
    "adjustment.give": _flip_adjustment,
    "adjustment.cancel": _flip_adjustment,
    "adjustment.restore": _flip_adjustment,
    "night.move": _move_back,
    "player.rename": renaming.rename_back,
    "player.merge": merging.unmerge,
    "player.unmerge": merging.merge_again,
}


@transaction.atomic
def revert(entry: AuditEntry, *, actor: User | None, reason: str) -> AuditEntry:
    """Returns the new entry."""
    reason = audit.require_reason(reason)
    lock_whole_league(entry.league)
    entry = AuditEntry.objects.get(pk=entry.pk)
    if obstacle := obstacles([entry]).get(entry.pk):
        raise obstacle
    with audit.collecting() as logged:
        REVERTERS[entry.action](entry, actor=actor, reason=reason)
    new = logged[0]
    new.reverts = entry
    new.save(update_fields=["reverts"])
    return new
