"""Who may dispute a deal, and which disputes wait for the organizer."""

from django.db.models import Q, QuerySet

from league.models import Deal, Dispute, Night, Player


def waiting_disputes(night: Night) -> QuerySet[Dispute]:
    disputes = Dispute.objects.waiting().filter(deal__table__round__night=night)
    return disputes.select_related("player", "deal__table__round").prefetch_related(
        "deal__results__player"
    )


def disputable_ids(player: Player | None, night: Night) -> set[int]:
    """The deals at the player's tables: being left out of one is a fault too."""
    if player is None or night.season.is_closed:
        return set()
    deals = Deal.objects.not_void().filter(table__round__night=night)
    played_at = deals.filter(results__player=player).values("table")
    theirs = Q(table__in=played_at) | Q(table__in=player.seats.values("table"))
    return set(deals.filter(theirs).values_list("pk", flat=True))
