"""Keeping score at a table while the night is on."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext as _

from league.core import audit
from league.core.access import Viewer
from league.core.checks import (
    require_open_night,
    require_order,
    require_people,
    require_started_round,
    require_valid_fields,
)
from league.core.locks import lock_deal, lock_table
from league.core.refusals import Refusal
from league.deals.selectors.verdicts import PhoneState, deals_put_in_since, is_ruled, verdict
from league.deals.services import corrections
from league.deals.services.deal_rows import create_deal, snapshot
from league.live.changes import deals_changed, night_changed, sparing_other_deals
from league.models import Deal, Submission, Table, User
from league.players.selectors import after_merges
from league.seating.selectors.line_ups import line_up
from league.seating.selectors.tables import next_deal
from league.seating.services.seats import lock_open_table
from league.seating.services.sit_outs import settle_sit_outs

Outcome = Submission.Outcome
HIGHEST_DEAL_NUMBER = 1_000_000


@transaction.atomic
def submit_deal(
    table: Table,
    *,
    key: str,
    number: int,
    order: Sequence[int],
    actor: User | None,
    phone: PhoneState | None = None,
    made_at: datetime | None = None,
    is_stray: bool = False,
) -> Submission:
    """Takes one entry from a phone or a program, and says what became of it.

    A known key gets its first outcome again. An entry that cannot be recorded is kept for the
    organizer; only one that is no finishing order at all is refused. One that `is_stray` was made
    at a table that has since been drawn away, and is kept at this one.
    """
    table = lock_table(table, even_if_closed=True)
    if known := _known_entry(table, key, is_stray):
        return known
    if phone is None:
        require_started_round(table.round)
    elif phone.next_number and (moved := deals_put_in_since(table, phone)):
        number, phone = number + moved, replace(phone, next_number=phone.next_number + moved)
    entry = _new_entry(table, key, number, order)
    entry.made_at = made_at
    entry.deal = table.deals.not_void().filter(number=number).first()
    now = line_up(table)
    entry.outcome = Outcome.TAKEN_BACK if is_stray else verdict(entry, now, phone)
    if entry.outcome == Outcome.RECORDED:
        ranking = now.deal.ranking_of(entry.order)
        entry.deal = record_deal(table, entry.order, ranking, actor=actor, made_at=made_at)
    return _store(entry)


@transaction.atomic
def undo_entry(
    table: Table,
    *,
    key: str,
    number: int,
    order: Sequence[int],
    actor: User | None,
    is_stray: bool = False,
) -> Deal | None:
    """The phone undid an entry without knowing whether it had arrived. Returns the deal voided."""
    table = lock_table(table, even_if_closed=True)
    entry = _known_entry(table, key, is_stray)
    if entry is None:
        # It may still be on its way, and must then find its key taken.
        entry = _new_entry(table, key, number, order)
        entry.outcome, entry.decision = Outcome.UNDONE, Submission.Decision.WITHDRAWN
        _store(entry)
    elif entry.outcome == Outcome.RECORDED and entry.deal:
        return undo_deal(entry.deal, actor=actor)
    elif not (entry.succeeded or entry.decision):
        audit.change(entry, {"decision": Submission.Decision.WITHDRAWN})
        night_changed(table.night, table)
    return None


@transaction.atomic
def record_deal(
    table: Table,
    order: Sequence[int],
    ranking: Sequence[int] | None,
    *,
    actor: User | None,
    source: str = Deal.Source.HAND,
    finished_by_bot: Collection[int] = (),
    made_at: datetime | None = None,
) -> Deal:
    """Stores the table's next deal, which began in `ranking`."""
    table = lock_open_table(table)
    league_id = table.night.season.league_id
    require_order(league_id, order)
    number = next_deal(table).number
    deal = create_deal(table, number, order, ranking, source, finished_by_bot, made_at)
    audit.log("deal.record", league_id, [deal], actor=actor, after=snapshot(deal))
    with sparing_other_deals(table.night.season):
        settle_sit_outs(table.round, actor)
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
    if _would_overrule(deal, actor):
        message = _("The organizer has ruled on deal %d, so only they can undo it.")
        raise Refusal("deal_ruled", message % deal.number)
    return corrections.void_deal(deal, actor=actor, reason=_("Undone at the table"))


@transaction.atomic
def fix_deal(
    deal: Deal,
    order: Sequence[int],
    *,
    actor: User | None,
    revision: int | None = None,
    same_players: bool = False,
) -> Deal | Submission:
    """Changes the order, or who was in it. After a ruling the fix is kept for the organizer."""
    deal = _lock_hand_recorded(deal)
    table, was = deal.table, deal.order()
    require_open_night(table.night)
    if same_players and sorted(order) != sorted(was):
        raise Refusal("other_players", _("Name exactly the players who were in that deal."))
    corrections.lock_revision(deal, revision)
    require_people(table.night.season.league_id, [pk for pk in order if pk not in was])
    rules = table.night.season.rules
    if len(order) != len(was) and not rules.min_players <= len(order) <= rules.max_players:
        message = _("These rules need %(fewest)d to %(most)d players.")
        sizes = {"fewest": rules.min_players, "most": rules.max_players}
        raise Refusal("table_size", message % sizes)
    if list(order) == was or deal.is_void or not _would_overrule(deal, actor):
        return corrections.correct_deal(deal, order, actor=actor, reason=_("Fixed at the table"))
    entry = _new_entry(table, uuid4().hex, deal.number, order)
    entry.deal, entry.outcome = deal, Outcome.RULED
    same = (one for one in deal.submissions.waiting() if one.order == entry.order)
    return next(same, None) or _store(entry)


def _known_entry(table: Table, key: str, is_stray: bool) -> Submission | None:
    tonight = Submission.objects.filter(table__round__night=table.night)
    return (tonight if is_stray else table.submissions).filter(key=key).first()


def _new_entry(table: Table, key: str, number: int, order: Sequence[int]) -> Submission:
    if not 1 <= number <= HIGHEST_DEAL_NUMBER:
        raise Refusal("bad_deal_number", _("%d is not a deal's number.") % number)
    # A phone that was offline still knows its players as they were.
    order = after_merges(table.night.season.league_id, order)
    require_order(table.night.season.league_id, order)
    return Submission(table=table, key=key, number=number, order=order)


def _store(entry: Submission) -> Submission:
    require_valid_fields(entry)
    entry.save()
    if not (entry.succeeded or entry.decision):
        night_changed(entry.table.night, entry.table)
    return entry


def _would_overrule(deal: Deal, actor: User | None) -> bool:
    return is_ruled(deal) and not Viewer(actor).can_organize(deal.table.night.season.league)


def _lock_hand_recorded(deal: Deal) -> Deal:
    deal = lock_deal(deal)
    if deal.source == Deal.Source.ONLINE:
        raise Refusal("online_deal", _("A deal played online can only be corrected in the admin."))
    return deal
