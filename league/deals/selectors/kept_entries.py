"""Entries kept for the organizer, each beside the deal that is stored under its number."""

from dataclasses import dataclass
from itertools import zip_longest

from league.models import Deal, Night, Player, Submission

# How far two phones' counts of the deals are likely to drift apart.
NEAR = 2


@dataclass(frozen=True)
class KeptEntry:
    entry: Submission
    stored: Deal | None
    # Who is stored and who was sent, for each place from first to last.
    places: list[tuple[Player | None, Player | None]]
    # Another of the table's deals with the entry's order, which may be the same deal.
    twin: Deal | None

    @property
    def stored_key(self) -> str:
        return stored_key(self.stored)

    @property
    def is_fix(self) -> bool:
        """A fix is meant for the stored deal, so it cannot be a further one."""
        return self.entry.outcome == Submission.Outcome.RULED and self.entry.deal_id is not None


def stored_key(deal: Deal | None) -> str:
    """Changes whenever what an entry would replace does."""
    return f"{deal.pk}.{deal.revision}" if deal else ""


def kept_entries(night: Night) -> list[KeptEntry]:
    waiting = Submission.objects.waiting().filter(table__round__night=night)
    return [_beside_stored_deal(entry) for entry in waiting.select_related("table__round")]


def _beside_stored_deal(entry: Submission) -> KeptEntry:
    # Not `entry.deal`, which may have been undone or recorded anew since.
    stored = entry.table.deals.not_void().filter(number=entry.number).first()
    stored_order = stored.order() if stored else []
    players = Player.objects.in_bulk([*stored_order, *entry.order])
    pairs = zip_longest(stored_order, entry.order, fillvalue=0)
    places = [(players.get(was), players.get(sent)) for was, sent in pairs]
    near = entry.table.deals.filter(number__range=(entry.number - NEAR, entry.number + NEAR))
    alike = (deal for deal in near.prefetch_related("results") if deal.order() == entry.order)
    return KeptEntry(entry, stored, places, next((one for one in alike if one != stored), None))
