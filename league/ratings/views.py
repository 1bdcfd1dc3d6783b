"""The pages that span a league's seasons: ratings, champions and records, and head to head."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from engine.roles import Role
from league.calc.ratings.scale import AVERAGE, SETTLED_AFTER_DEALS, chance_above
from league.core.web.guards import readable_league
from league.core.web.reader import ROWS_PER_PAGE, reader_context
from league.live.feeds import live
from league.models import Night, Player, Rating, RatingFit
from league.ratings.records import league_records, podiums
from league.ratings.selectors.head_to_head import Score, against_each, by_night
from league.ratings.selectors.ratings import league_ratings, ratings_are_behind, with_former_players
from league.seasons.selectors.life import front_season

# With fewer, the roles' fitted effects are mostly noise.
DEALS_TO_SHOW_ROLES = 100
RIVALS_SHOWN = 10
NIGHTS_PER_PAGE = 20


@live()
@require_safe
def ratings(request: HttpRequest, league_slug: str) -> HttpResponse:
    league = readable_league(request, league_slug)
    fit = RatingFit.objects.filter(league=league).first()
    effects = fit.role_effects if fit and fit.deals >= DEALS_TO_SHOW_ROLES else {}
    listed = with_former_players(league_ratings(league))
    page = Paginator(listed, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "ratings": list(page),
        "ratings_behind": ratings_are_behind(league),
        "titles": front_season(league),
        "effects": [(role, round(effects[role])) for role in Role if role in effects],
        "average": AVERAGE,
        "settled": SETTLED_AFTER_DEALS,
        "chance": round(100 * chance_above(AVERAGE + 100, AVERAGE)),
    }
    return render(request, "league/ratings/ratings.html", reader_context(request, league) | context)


@live()
@require_safe
def records(request: HttpRequest, league_slug: str) -> HttpResponse:
    league = readable_league(request, league_slug)
    season = front_season(league)
    context = {
        "podiums": podiums(league),
        "records": league_records(league, season) if season else [],
        "ratings_behind": ratings_are_behind(league),
    }
    return render(request, "league/ratings/records.html", reader_context(request, league) | context)


@require_safe
def head_to_head(request: HttpRequest, league_slug: str, player_id: int) -> HttpResponse:
    league = readable_league(request, league_slug)
    player = get_object_or_404(league.players, pk=player_id)
    if player.merged_into_id:
        return redirect("head-to-head", league_slug, player.merged_into_id)
    context = reader_context(request, league)
    others = league.players.filter(merged_into=None).exclude(pk=player.pk)
    names = {str(pk): name for pk, name in others.values_list("pk", "name")}
    scores = {str(score.key): score for score in against_each(player) if str(score.key) in names}
    # Unless asked about another: the reader, or else whoever was met most.
    wishes = [request.GET.get("with"), str(getattr(context["me"], "pk", "")), *scores, *names]
    chosen = next((pk for pk in wishes if pk in names), None)
    context |= {"player": player, "choices": names.items(), "chosen": chosen}
    if chosen:
        context |= _duel(request, player, others.get(pk=chosen))
        context["score"] = scores.get(chosen, Score(chosen, 0, 0))
        context["ratings_behind"] = ratings_are_behind(league)
        context["rivals"] = [(pk, names[pk], scores[pk]) for pk in list(scores)[:RIVALS_SHOWN]]
    return render(request, "league/ratings/head_to_head.html", context)


def _duel(request: HttpRequest, player: Player, opponent: Player) -> dict[str, Any]:
    scores = {score.key: score for score in by_night(player, opponent)}
    nights = Night.objects.filter(season__league=player.league_id).reverse()
    met = [pk for pk in nights.values_list("pk", flat=True) if pk in scores]
    page = Paginator(met, NIGHTS_PER_PAGE).get_page(request.GET.get("page"))
    rated = dict(
        Rating.objects.filter(player__in=[player, opponent]).values_list("player", "rating")
    )
    chance = chance_above(rated[player.pk], rated[opponent.pk]) if len(rated) == 2 else None
    return {
        "opponent": opponent,
        "page": page,
        "nights": [
            (night, scores[night.pk])
            for night in nights.filter(pk__in=list(page)).select_related("season")
        ],
        "chance": chance and round(100 * chance),
    }
