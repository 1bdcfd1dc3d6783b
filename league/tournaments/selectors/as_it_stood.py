"""A season's settings and players as they stood at a cut, by undoing what the audit log has since.

Without a moment, each function answers for now.
"""

from copy import copy
from datetime import datetime

from django.db.models import QuerySet

from league.models import AuditedRow, AuditEntry, Season
from league.players.selectors import after_merges


def settings_at(season: Season, moment: datetime) -> Season:
    """An unsaved copy."""
    earlier = copy(season)
    for entry in _since(season, moment, "season.update"):
        for name in entry.before.keys() & set(Season.SETTINGS):
            setattr(earlier, name, entry.before[name])
    return earlier


def unranked_at(season: Season, moment: datetime | None) -> set[int]:
    unranked = set(season.unranked.values_list("pk", flat=True))
    for entry in _since(season, moment, "season.rank", "season.unrank") if moment else ():
        (player,) = after_merges(season.league_id, [entry.after["player"]])
        (unranked.add if entry.action == "season.rank" else unranked.discard)(player)
    return unranked


def retired_at(season: Season, moment: datetime | None) -> set[int]:
    retired = set(season.league.players.filter(is_retired=True).values_list("pk", flat=True))
    if moment:
        changes = AuditedRow.objects.filter(
            model="player",
            row_id__in=season.league.players.values("pk"),
            entry__action="player.retire",
            entry__created_at__gt=moment,
        )
        for player, before in changes.order_by("-entry_id").values_list("row_id", "entry__before"):
            if before and "is_retired" in before:
                (retired.add if before["is_retired"] else retired.discard)(player)
    return retired


def _since(season: Season, moment: datetime, *actions: str) -> QuerySet[AuditEntry]:
    """The latest first."""
    own = AuditEntry.objects.filter(rows__model="season", rows__row_id=season.pk)
    return own.filter(action__in=actions, created_at__gt=moment).order_by("-pk")
