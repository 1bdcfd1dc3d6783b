"""Where Keep score now would record: in which league, season and night."""

from datetime import timedelta

from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from league.core.access import Viewer
from league.models import Deal, League, Night, Round, Season, User

RESUME_WITHIN = timedelta(hours=6)


def leagues_to_score_in(user: User) -> QuerySet[League]:
    """The one with the latest night first. A superuser is not offered other people's clubs."""
    own = Q(pk__in=user.memberships.values("league")) | Q(memberships=None)
    leagues = Viewer(user).organized_leagues().filter(own)
    last_begun = Max("seasons__nights__rounds__started_at")
    return leagues.annotate(last=last_begun).order_by(F("last").desc(nulls_last=True), "-pk")


def night_to_resume(league: League) -> Night | None:
    """The night under way with the latest deal, if that is recent, else one yet to have any."""
    since = timezone.now() - RESUME_WITHIN
    rounds = Round.objects.begun().filter(
        night__season__league=league, night__status=Night.Status.OPEN, stage=None
    )
    deals = Deal.objects.not_void().filter(table__round__in=rounds)
    recent = deals.filter(recorded_at__gte=since).exclude(source=Deal.Source.IMPORT)
    if latest := recent.order_by("recorded_at").last():
        return latest.table.night
    today = rounds.filter(night__date=league.today())
    unplayed = today.exclude(night__in=deals.values("table__round__night"))
    just_begun = rounds.filter(started_at__gte=since).exclude(pk__in=deals.values("table__round"))
    waiting = (just_begun | unplayed).filter(night__mode=Night.Mode.IN_PERSON)
    started = waiting.order_by("started_at").last()
    return started.night if started else None


def night_to_begin(season: Season) -> Night | None:
    """A night scheduled for today that has not begun."""
    today = season.league.today()
    return season.nights.filter(date=today, status=Night.Status.SCHEDULED).first()
