"""When people may check in, and who."""

from django.db.models import Case, OuterRef, Q, QuerySet, Subquery, When

from league.models import Night, Player
from league.schedule.selectors.turnout import Choice


def door_is_open(night: Night) -> bool:
    """On the day, past midnight, and whenever an organizer has begun checking people in."""
    if night.is_over or night.season.is_closed:
        return False
    days_ago = (night.season.league.today() - night.date).days
    return days_ago in (0, 1) or night.attendances.exists()


def check_in_list(night: Night) -> QuerySet[Player]:
    """Who may be checked in, each with an `answer`: yes first, then maybe, silent and no."""
    came = Q(pk__in=night.attendances.values("player"))
    players = night.season.league.players.people().filter(Q(is_retired=False) | came)
    said = night.answers.filter(player=OuterRef("pk")).values("choice")
    likelihood = Case(
        When(answer=Choice.YES, then=0),
        When(answer=Choice.MAYBE, then=1),
        When(answer=Choice.NO, then=3),
        default=2,
    )
    return players.annotate(answer=Subquery(said)).order_by(likelihood, "sort_key")
