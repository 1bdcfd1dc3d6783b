"""How a player has fared against the others in the deals they were both in."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Q, QuerySet

from league.models import DealResult, Player


@dataclass(frozen=True)
class Score:
    """How often the player finished above an opponent, and below, and what was counted by."""

    key: Any
    above: int
    below: int

    @property
    def deals(self) -> int:
        return self.above + self.below


def against_each(player: Player) -> list[Score]:
    """By opponent's id, the most often met first."""
    scores = _scores(_opponents_results(player), "player")
    return sorted(scores, key=lambda score: (-score.deals, score.key))


def by_night(player: Player, opponent: Player) -> list[Score]:
    """By night's id."""
    return _scores(_opponents_results(player).filter(player=opponent), "deal__table__round__night")


def _opponents_results(player: Player) -> QuerySet[DealResult]:
    shared = DealResult.objects.filter(deal__is_void=False, deal__results__player=player)
    return shared.exclude(player=player).order_by()


def _scores(results: QuerySet[DealResult], by: str) -> list[Score]:
    own_place = F("deal__results__place")
    counted = results.values_list(by).annotate(
        above=Count("pk", filter=Q(place__gt=own_place)),
        below=Count("pk", filter=Q(place__lt=own_place)),
    )
    return [Score(*row) for row in counted]
