"""Which stage a tournament is in, and which its next round belongs to."""

from django.db.models import QuerySet

from league.models import Night, Round, Season, Stage


def begun_rounds(season: Season) -> QuerySet[Round]:
    """Over all the tournament's nights, in the order played."""
    begun = Round.objects.filter(stage__season=season).begun()
    return begun.order_by("stage__number", "started_at", "pk")


def playing_elsewhere(night: Night) -> Night | None:
    """Another of the tournament's nights, which must be closed before this one plays on."""
    playing = begun_rounds(night.season).filter(status=Round.Status.PLAYING).exclude(night=night)
    return round_.night if (round_ := playing.first()) else None


def upcoming_stage(season: Season) -> Stage | None:
    """None without a format, and once the final has begun."""
    return next((stage for stage in season.stages.all() if stage.rounds_to_go() > 0), None)


def is_qualifying(season: Season) -> bool:
    """Whether the next round is open to everyone."""
    stage = upcoming_stage(season)
    return stage is not None and not stage.has_cut


def has_rounds_to_go(night: Night, next_number: int) -> bool:
    """A tournament goes by its stages, over however many nights they take."""
    if night.is_staged:
        return not begun_rounds(night.season).filter(stage__kind=Stage.Kind.FINAL).exists()
    return next_number <= night.planned_rounds


def has_made_its_cut(season: Season) -> bool:
    return begun_rounds(season).exclude(stage__kind=Stage.Kind.QUALIFYING).exists()
