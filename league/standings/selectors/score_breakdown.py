"""One player's season score, opened to the nights, deals and adjustments that make it up."""

from dataclasses import dataclass
from fractions import Fraction

from django.db.models import Prefetch

from league.calc.tally import Outing, Tally
from league.models import Adjustment, Deal, DealResult, Night, Player, Season
from league.standings.selectors.results import counted_adjustments, counted_rounds, load_results


@dataclass(frozen=True)
class NightScore:
    night: Night
    outing: Outing
    # False only for a night that is not among the best.
    counts: bool


@dataclass(frozen=True)
class Breakdown:
    score: Fraction
    deals: int
    points: Fraction
    par: Fraction
    best_sum: Fraction
    adjusted: Fraction
    # The latest first.
    nights: list[NightScore]
    adjustments: list[Adjustment]


@dataclass(frozen=True)
class DealScore:
    deal: Deal
    result: DealResult
    players: int
    # None where bots kept the deal from counting.
    points: Fraction | None


def score_breakdown(season: Season, player: Player) -> Breakdown:
    """Computed afresh, by the same tally as the standings."""
    adjustments = counted_adjustments(season).filter(player=player, is_cancelled=False)
    results = load_results(season, counted_rounds(season), adjustments, only_with=player)
    tally = Tally(season.scoring, results.bots)
    for night in results.nights:
        tally.add(night)
    account = tally.accounts[player.pk]
    best = {outing.night_id for _, outing in account.best}
    nights = {night.pk: night for night in season.nights.all()}
    return Breakdown(
        score=tally.score(account),
        deals=len(account.orders),
        points=Fraction(account.point_units, tally.unit),
        par=Fraction(account.par_units, tally.unit),
        best_sum=account.best_sum,
        adjusted=account.adjustments,
        nights=[
            NightScore(nights[outing.night_id], outing, not best or outing.night_id in best)
            for outing in reversed(account.outings)
            if outing.night_id in nights
        ],
        adjustments=list(adjustments.select_related("season", "night__season").order_by("-id")),
    )


def deal_scores(night: Night, player: Player) -> list[DealScore]:
    """The player's deals that night, in the order played."""
    scoring = night.season.scoring
    deals = (
        Deal.objects.not_void()
        .filter(table__round__night=night, results__player=player)
        .order_by("table__round__number", "table__number", "number")
        .select_related("table__round")
        .prefetch_related(Prefetch("results", DealResult.objects.select_related("player")))
    )
    scores = []
    for deal in deals:
        results = {result.player_id: result for result in deal.results.all()}
        bots = {pk for pk, result in results.items() if result.player.is_bot}
        own = results[player.pk]
        points = scoring.scheme.points(own.place, len(results))
        counts = scoring.counts_deal(list(results), bots)
        scores.append(DealScore(deal, own, len(results), points if counts else None))
    return scores
