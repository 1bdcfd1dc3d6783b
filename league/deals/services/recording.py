"""Keeping score at a table while the night is on."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import (
    require_open_night,
    require_order,
    require_started_round,
    require_valid_fields,
)
from league.core.locks import lock_deal, lock_table
from league.core.refusals import Refusal
from league.deals.services import corrections
from league.deals.services.deal_rows import create_deal, snapshot
from league.live.changes import deals_changed, night_changed
from league.models import Deal, Round, Submission, Table, User
from league.players.selectors import after_merges
from league.seating.selectors.tables import next_deal
from league.seating.services.seats import lock_open_table

Outcome = Submission.Outcome
HIGHEST_DEAL_NUMBER = 1_000_000


@transaction.atomic
def submit_deal(
    table: Table, *, key: str, number: int, order: Sequence[int], actor: User | None
) -> Submission:
    """Takes one entry from a phone, and says what became of it.

    A known key gets its first outcome again. An entry that cannot be recorded is kept for the
    organizer; only one that is no finishing order at all is refused.
    """
    table = lock_table(table, even_if_closed=True)
    if known := table.submissions.filter(key=key).first():
        return known
    require_started_round(table.round)
    if not 1 <= number <= HIGHEST_DEAL_NUMBER:
        raise Refusal("bad_deal_number", _("%d is not a deal's number.") % number)
    # A phone that was offline still knows its players as they were.
    order = after_merges(table.night.season.league_id, order)
    require_order(table.night.season.league_id, order)
    entry = Submission(table=table, key=key, number=number, order=list(order))
    entry.deal = table.deals.not_void().filter(number=number).first()
    upcoming = next_deal(table)
    if entry.deal:
        entry.outcome = Outcome.AGREED if entry.deal.order() == entry.order else Outcome.DIFFERS
    elif table.round.status == Round.Status.CLOSED or table.night.season.is_closed:
        entry.outcome = Outcome.CLOSED
    elif table.is_online:
        entry.outcome = Outcome.ONLINE
    elif number != upcoming.number or set(order) != {seat.player_id for seat in upcoming.seats}:
        entry.outcome = Outcome.STALE
    elif upcoming.limit_reached:
        entry.outcome = Outcome.OVER_LIMIT
    else:
        ranking = [player.pk for player in upcoming.ranking or ()]
        entry.outcome = Outcome.RECORDED
        entry.deal = record_deal(table, order, ranking, actor=actor)
    require_valid_fields(entry)
    entry.save()
    if not entry.succeeded:
        night_changed(table.night, table)
    return entry


@transaction.atomic
def record_deal(
    table: Table,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    *,
    actor: User | None,
    source: str = Deal.Source.HAND,
    finished_by_bot: Collection[int] = (),
) -> Deal:
    """Stores the table's next deal, which began in `ranking`."""
    table = lock_open_table(table)
    league_id = table.night.season.league_id
    require_order(league_id, order)
    deal = create_deal(table, next_deal(table).number, order, ranking, source, finished_by_bot)
    audit.log("deal.record", league_id, [deal], actor=actor, after=snapshot(deal))
    deals_changed(table)
    return deal


@transaction.atomic
def undo_deal(deal: Deal, *, actor: User | None) -> Deal:
    """Voids the table's last deal. Naming the deal keeps a double tap from undoing two."""
    lock_open_table(deal.table)
    deal = _lock_hand_recorded(deal)
    if deal.is_void:
        return deal
    if deal != next_deal(deal.table).previous:
        raise Refusal("not_last_deal", _("Another deal was recorded since. Fix this one instead."))
    return corrections.void_deal(deal, actor=actor, reason=_("Undone at the table"))


@transaction.atomic
def fix_deal(
    deal: Deal, order: Sequence[int], *, actor: User | None, revision: int | None = None
) -> Deal:
    """Puts the same players in another order."""
    deal = _lock_hand_recorded(deal)
    require_open_night(deal.table.night)
    if sorted(order) != sorted(deal.order()):
        raise Refusal("other_players", _("Name exactly the players who were in that deal."))
    reason = _("Fixed at the table")
    return corrections.correct_deal(deal, order, actor=actor, reason=reason, revision=revision)


@transaction.atomic
def decide_submission(entry: Submission, *, accept: bool, actor: User | None) -> Submission:
    """Accepting corrects the deal with the entry's number, or adds it if there is none."""
    table = lock_table(entry.table, even_if_closed=not accept)
    entry.refresh_from_db()
    if entry.succeeded or entry.decision:
        raise Refusal("already_decided", _("That entry has already been dealt with."))
    if accept:
        reason = _("Accepted an entry sent from the table")
        deal = table.deals.not_void().filter(number=entry.number).first()
        if deal is None:
            deal = corrections.add_missed_deal(
                table, entry.order, number=entry.number, actor=actor, reason=reason
            )
        elif deal.order() != entry.order:
            deal = corrections.correct_deal(deal, entry.order, actor=actor, reason=reason)
        audit.change(entry, {"deal_id": deal.pk})
        table = lock_table(table)
    decision = Submission.Decision.ACCEPTED if accept else Submission.Decision.DISMISSED
    changes = audit.change(entry, {"decision": decision})
    audit.log("submission.decide", table.night.season.league_id, [entry], actor=actor, **changes)
    night_changed(table.night, table)
    return entry


def _lock_hand_recorded(deal: Deal) -> Deal:
    deal = lock_deal(deal)
    if deal.source == Deal.Source.ONLINE:
        raise Refusal("online_deal", _("A deal played online can only be corrected in the admin."))
    return deal
