"""Reads the stored ratings, and says whether they are behind the results."""

from datetime import timedelta
from typing import TYPE_CHECKING, TypedDict

from django.db.models import BigIntegerField, Case, F, Max, Q, QuerySet, Sum, When
from django.db.models.functions import Coalesce

from league.models import League, Rating

if TYPE_CHECKING:
    from django_stubs_ext import WithAnnotations

LONG_ABSENCE = timedelta(days=365)


def league_ratings(league: League) -> QuerySet[Rating]:
    """The people who have played a deal, best first. Bots are rated, but not listed."""
    return (
        Rating.objects.filter(player__in=league.players.people())
        .select_related("player")
        .defer("course")
        .order_by("-rating", "player__sort_key")
    )


class Former(TypedDict):
    is_former: bool


class Versions(TypedDict):
    results_version: int
    rated_version: int


def leagues_behind() -> "QuerySet[WithAnnotations[League, Versions]]":
    """Each with the `results_version` of all its seasons, and the `rated_version` last fitted."""
    return League.objects.annotate(
        results_version=Sum("seasons__results_version", default=0) + F("removed_versions"),
        rated_version=Coalesce("rating_fit__version", 0, output_field=BigIntegerField()),
    ).filter(results_version__gt=F("rated_version"))


def ratings_are_behind(league: League) -> bool:
    return leagues_behind().filter(pk=league.pk).exists()


def with_former_players(ratings: QuerySet[Rating]) -> "QuerySet[WithAnnotations[Rating, Former]]":
    """Current players first. Absence counts up to the league's latest night, not up to today."""
    latest = ratings.aggregate(day=Max("last_played"))["day"]
    is_former = Q(player__is_retired=True)
    if latest:
        is_former |= Q(last_played__lt=latest - LONG_ABSENCE)
    marked = ratings.annotate(is_former=Case(When(is_former, then=True), default=False))
    return marked.order_by("is_former", "-rating", "player__sort_key")
