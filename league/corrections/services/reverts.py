"""Taking a correction back, as a new entry in the audit log."""

from collections.abc import Callable, Iterable
from datetime import date

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from league.core import audit
from league.core.audit_lookup import touching
from league.core.locks import lock_whole_league
from league.core.refusals import Refusal
from league.corrections.services import merging, swaps
from league.corrections.services.moving_nights import move_night
from league.deals.services import adjustments
from league.models import Adjustment, AuditedRow, AuditEntry, Night, Season, User
from league.players.services import renaming


def _flip_adjustment(entry: AuditEntry, *, actor: User | None, reason: str) -> None:
    adjustment = Adjustment.objects.get(pk=entry.rows.get().row_id)
    if entry.action == "adjustment.cancel":
        adjustments.restore_adjustment(adjustment, actor=actor, reason=reason)
    else:
        adjustments.cancel_adjustment(adjustment, actor=actor, reason=reason)


def _move_back(entry: AuditEntry, *, actor: User | None, reason: str) -> None:
    night = Night.objects.get(pk=entry.rows.get().row_id)
    now = {"date": night.date.isoformat(), "season_id": night.season_id}
    if now | entry.after != now:
        raise Refusal("superseded", _("%s has changed since.") % night)
    former = now | entry.before
    day, season = date.fromisoformat(former["date"]), Season.objects.get(pk=former["season_id"])
    move_night(night, day, season, actor=actor, reason=reason)


# Each takes an entry, and logs a new one about the same rows.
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
# These two leave no name to go back to.
CORRECTIONS = [*REVERTERS, "player.rename_back", "player.anonymize"]


def is_revertible(entry: AuditEntry) -> bool:
    return entry.action in REVERTERS


def superseded(entries: Iterable[AuditEntry]) -> set[int]:
    """The ids of those corrections whose rows a later correction touched."""
    later = AuditedRow.objects.filter(
        model=OuterRef("model"),
        row_id=OuterRef("row_id"),
        entry__gt=OuterRef("entry"),
        entry__action__in=CORRECTIONS,
    )
    rows = AuditedRow.objects.filter(entry__in=entries, entry__action__in=REVERTERS)
    return set(rows.filter(Exists(later)).values_list("entry", flat=True))


@transaction.atomic
def revert(entry: AuditEntry, *, actor: User | None, reason: str) -> AuditEntry:
    """Returns the new entry."""
    reason = audit.require_reason(reason)
    lock_whole_league(entry.league)
    entry = AuditEntry.objects.get(pk=entry.pk)
    if not is_revertible(entry):
        raise Refusal("not_revertible", _("This change cannot be reverted."))
    if AuditEntry.objects.filter(reverts=entry).exists():
        raise Refusal("already_reverted", _("This correction has already been reverted."))
    if superseded([entry]):
        message = _("A later correction changed the same records. Make a new correction instead.")
        raise Refusal("superseded", message)
    try:
        REVERTERS[entry.action](entry, actor=actor, reason=reason)
    except ObjectDoesNotExist as error:
        raise Refusal("row_gone", _("What this correction changed is gone.")) from error
    row = entry.rows.earliest("pk")
    about = AuditEntry.objects.filter(touching(row.model, row.row_id), action__in=CORRECTIONS)
    new = about.latest("pk")
    new.reverts = entry
    new.save(update_fields=["reverts"])
    return new
