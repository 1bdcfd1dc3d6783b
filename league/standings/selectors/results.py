"""Loads results as the plain values that `league.calc` ranks."""

from collections.abc import Container
from datetime import date

from django.db.models import Exists, OuterRef, QuerySet

from league.calc.tally import NightResults, Results, RoundResults
from league.models import Adjustment, Deal, DealResult, Night, Player, Round, Season
from league.standings.selectors.orders import Orders, orders_at, read_orders


def load_results(
    season: Season,
    rounds: QuerySet[Round],
    adjustments: QuerySet[Adjustment],
    only_with: Player | None = None,
    without_deals: Container[int] = (),
) -> Results:
    """Leaves out void deals, cancelled adjustments, and nights that have nothing else.

    An adjustment that belongs to no night goes before the first night on or after its day.
    `only_with` loads just the deals that one player was in.
    """
    results = DealResult.objects.filter(deal__table__round__in=rounds)
    if only_with:
        results = results.filter(deal__results__player=only_with)
    return _by_night(season, rounds, adjustments, read_orders(results, without_deals))


def season_results(season: Season) -> Results:
    """Everything but friendlies, read afresh: the stored tables are checked against this."""
    return load_results(season, counted_rounds(season), counted_adjustments(season))


def season_results_from_memory(season: Season) -> Results:
    """The same, reading only the deals that may have changed since this process last did."""
    orders = orders_at(season.nights.filter(counts=True))
    return _by_night(season, counted_rounds(season), counted_adjustments(season), orders)


def night_results(night: Night) -> Results:
    orders = orders_at(Night.objects.filter(pk=night.pk))
    return _by_night(night.season, night.rounds.all(), night.adjustments.all(), orders)


def _by_night(
    season: Season, rounds: QuerySet[Round], adjustments: QuerySet[Adjustment], orders: Orders
) -> Results:
    nights: dict[tuple[date, int], NightResults] = {}

    def night(day: date, pk: int | None) -> NightResults:
        return nights.setdefault((day, pk or 0), NightResults(pk))

    played = rounds.filter(Exists(Deal.objects.not_void().filter(table__round=OuterRef("pk"))))
    for pk, limit, day, night_id in played.values_list("pk", "deal_limit", "night__date", "night"):
        night(day, night_id).rounds.append(RoundResults(orders.get(pk, []), limit or 0, pk))
    zone = season.league.zone
    given = adjustments.filter(is_cancelled=False)
    fields = ("player", "points", "created_at", "night__date", "night")
    for player, points, at, day, night_id in given.values_list(*fields):
        night(day or at.astimezone(zone).date(), night_id).adjustments.append((player, points))
    players = list(season.league.players.order_by().values_list("pk", "sort_key", "bot_level"))
    return Results(
        [nights[when] for when in sorted(nights)],
        sort_keys={pk: sort_key for pk, sort_key, _ in players},
        bots={pk for pk, _, bot_level in players if bot_level},
        unranked=set(season.unranked.values_list("pk", flat=True)),
    )


def counted_rounds(season: Season) -> QuerySet[Round]:
    return Round.objects.filter(night__season=season, night__counts=True)


def counted_adjustments(season: Season) -> QuerySet[Adjustment]:
    return season.adjustments.exclude(night__counts=False)


def scoring_nights(season: Season) -> QuerySet[Night]:
    """The nights that have a table after them: those that count and have a result."""
    deals = Deal.objects.not_void().filter(table__round__night=OuterRef("pk"))
    given = Adjustment.objects.filter(night=OuterRef("pk"), is_cancelled=False)
    return season.nights.filter(Exists(deals) | Exists(given), counts=True)
