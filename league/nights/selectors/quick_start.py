"""Where Keep score now would record: in which league, season and night."""

from datetime import timedelta

from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from league.core.access import Viewer
from league.models import Deal, League, Night, Season, User

RESUME_WITHIN = timedelta(hours=6)


def leagues_to_score_in(user: User) -> QuerySet[League]:
    """The one with the latest night first. A superuser is not offered other people's clubs."""
    own = Q(pk__in=user.memberships.values("league")) | Q(memberships=None)
    leagues = Viewer(user).organized_leagues().filter(own)
    last_begun = Max("seasons__nights__rounds__started_at")
    return leagues.annotate(last=last_begun).order_by(F("last").desc(nulls_last=True), "-pk")


def open_season(league: League) -> Season | None:
    return league.seasons.filter(closed_at=None, is_tournament=False).first()


def night_to_resume(league: League) -> Night | None:
    """The night under way with the latest deal, if that is recent."""
    recent = Deal.objects.not_void().filter(
        table__round__night__season__league=league,
        table__round__night__status=Night.Status.OPEN,
        table__round__stage=None,
        recorded_at__gte=timezone.now() - RESUME_WITHIN,
    )
    latest = recent.exclude(source=Deal.Source.IMPORT).order_by("recorded_at").last()
    return latest.table.night if latest else None


def night_to_begin(season: Season) -> Night | None:
    """A night scheduled for today that nobody has seated yet."""
    today = season.league.today()
    return season.nights.filter(date=today, status=Night.Status.SCHEDULED, rounds=None).first()
