"""What is to become of an entry, given what its phone knew and where the table stands now."""

from dataclasses import dataclass

from league.deals.selectors.unusual import ONE_DEAL_WITHIN, Unusual, deals_nearby
from league.models import AuditedRow, Deal, Dispute, Round, Submission
from league.seating.selectors.line_ups import LineUp

Outcome = Submission.Outcome


@dataclass(frozen=True)
class PhoneState:
    """What a score sheet showed as an entry was made. An earlier release's sheet says nothing."""

    # The ids of the table's void deals.
    voids: frozenset[int] | None = None
    # The number of the table's next deal, leaving aside those still on the phone.
    next_number: int | None = None
    # The id of the deal before that one.
    last_deal: int | None = None

    @property
    def names_its_line_up(self) -> bool:
        """Whether its scorer could put people in and take them out."""
        return self.voids is not None


def deals_put_in_since(now: LineUp, phone: PhoneState) -> int:
    """By how much an admin's missed deals have raised the numbers that the phone knew."""
    if phone.last_deal is None or phone.next_number is None:
        return 0
    last = now.deal.previous
    if last is None or last.pk != phone.last_deal:
        last = now.table.deals.filter(pk=phone.last_deal).first()
    return max(0, last.number + 1 - phone.next_number) if last else 0


def verdict(entry: Submission, now: LineUp, phone: PhoneState | None, unusual: Unusual) -> str:
    """`entry.deal` is the one stored under its number. A program has no `phone`."""
    table = entry.table
    if entry.deal:
        return _beside_stored_deal(entry, entry.deal)
    if table.round.status == Round.Status.DRAFT:
        return Outcome.TAKEN_BACK
    if phone and unusual.has_voids and _missed_a_void(entry, phone):
        return Outcome.VOIDED
    if phone and unusual.has_voids and _was_ruled_void(entry):
        return Outcome.RULED
    if table.round.status == Round.Status.CLOSED or table.night.season.is_closed:
        return Outcome.CLOSED
    if table.is_online:
        return Outcome.ONLINE
    if entry.number != now.deal.number or not _is_possible(entry.order, now, phone):
        return Outcome.STALE
    if phone and _may_repeat(entry, phone):
        return Outcome.REPEAT
    if phone and unusual.has_deals_nearby and _is_in_another_round(entry):
        return Outcome.REPEAT
    return Outcome.OVER_LIMIT if now.deal.limit_reached else Outcome.RECORDED


def is_ruled(deal: Deal) -> bool:
    """Whether an organizer has settled a dispute of it, or chosen between two entries for it."""
    rulings = [Dispute.Decision.UPHELD, Dispute.Decision.CORRECTED]
    chosen = deal.submissions.filter(outcome=Outcome.DIFFERS, decision=Submission.Decision.ACCEPTED)
    return deal.disputes.filter(decision__in=rulings).exists() or chosen.exists()


def _beside_stored_deal(entry: Submission, stored: Deal) -> str:
    if stored.order() != entry.order:
        return Outcome.DIFFERS
    # Roles are sticky, so two deals in a row often end alike.
    is_apart = entry.made_at and abs(entry.made_at - stored.recorded_at) > ONE_DEAL_WITHIN
    return Outcome.APART if is_apart else Outcome.AGREED


def _missed_a_void(entry: Submission, phone: PhoneState) -> bool:
    """One that leaves a gap is harmless. Any other may be this deal, or has moved the numbers."""
    deals = entry.table.deals.filter(number__lte=entry.number)
    voids = deals.filter(is_void=True)
    if phone.voids is None:
        return any(void.order() == entry.order for void in voids.filter(number=entry.number))
    unknown = {void.number for void in voids if void.pk not in phone.voids}
    return entry.number in unknown or deals.not_void().filter(number__in=unknown).exists()


def _was_ruled_void(entry: Submission) -> bool:
    voids = entry.table.deals.filter(number=entry.number, is_void=True)
    return any(void.order() == entry.order and is_ruled(void) for void in voids)


def _is_possible(order: list[int], now: LineUp, phone: PhoneState | None) -> bool:
    rules = now.table.night.season.rules
    is_legal = rules.min_players <= len(order) <= rules.max_players
    if phone and phone.names_its_line_up:
        return is_legal
    return now.allows(order) and (is_legal or set(order) == {p.pk for p in now.deal.players})


def _may_repeat(entry: Submission, phone: PhoneState) -> bool:
    """After two phones differed, one of them may be counting a deal ahead of the other."""
    if phone.next_number is None or phone.next_number >= entry.number:
        return False
    differed = entry.table.submissions.filter(
        number__gte=phone.next_number, outcome__in=[Outcome.DIFFERS, Outcome.APART, Outcome.REPEAT]
    )
    doubtful = entry.table.deals.not_void().filter(number__in=differed.values("number"))
    return any(deal.order() == entry.order for deal in doubtful)


def _is_in_another_round(entry: Submission) -> bool:
    """As a round starts or is taken back, two phones may save one deal in different rounds."""
    round_ = entry.table.round
    if not (entry.made_at and round_.started_at):
        return False
    near = deals_nearby(round_, entry.made_at)
    twins = [deal for deal in near.prefetch_related("results") if deal.order() == entry.order]
    if not twins:
        return False
    # One that was saved before this round first began is an earlier deal, however quick.
    history = AuditedRow.objects.filter(model="round", row_id=round_.pk)
    is_second_start = history.filter(entry__action="round.take_back").exists()
    return is_second_start or any(deal.recorded_at > round_.started_at for deal in twins)
