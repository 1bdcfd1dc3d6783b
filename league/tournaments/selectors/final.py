"""Whether a tournament's final was played to its end, without which it has no champion."""

from datetime import datetime

from django.utils import timezone

from league.models import AuditEntry, Round, Season, Stage
from league.tournaments.selectors.stages import begun_rounds


def final_round(season: Season) -> Round | None:
    """Once it has begun."""
    return begun_rounds(season).filter(stage__kind=Stage.Kind.FINAL).first()


def is_played_out(season: Season) -> bool:
    """It has had its deals or its time. A deal added for a tie need not be played."""
    if (final := final_round(season)) is None:
        return False
    tables = [table for table in final.tables.with_deals_played() if table.played]
    if any(table.played >= (final.deal_limit or 0) + min(table.extra_deals, 0) for table in tables):
        return True
    return bool(tables and final.ends_at and final.ends_at <= _played_until(final))


def _played_until(final: Round) -> datetime:
    """A timer that runs out after the night was closed finishes nothing."""
    closings = AuditEntry.objects.filter(
        action="night.close", rows__model="night", rows__row_id=final.night_id
    )
    closing = closings.order_by("pk").last() if final.status == Round.Status.CLOSED else None
    return closing.created_at if closing else timezone.now()
