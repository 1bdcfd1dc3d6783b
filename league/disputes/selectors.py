"""Who may dispute a deal, which disputes wait, and how the others ended."""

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


def dispute_badges(night: Night) -> dict[int, Dispute]:
    """By deal, the dispute to show beside it: one that waits, else the latest ruling."""
    disputes = Dispute.objects.filter(deal__table__round__night=night).select_related("deal")
    shown = disputes.exclude(decision=Dispute.Decision.WITHDRAWN)
    return {one.deal_id: one for one in sorted(shown, key=lambda one: not one.decision)}


def own_rulings(player: Player | None, night: Night) -> list[Dispute]:
    """The player's disputes that have ended tonight, other than by their own withdrawal."""
    if player is None:
        return []
    own = player.disputes.filter(deal__table__round__night=night)
    latest = {one.deal_id: one for one in own.select_related("deal__table__round")}
    return [one for one in latest.values() if one.outcome]
