"""What would make a deal more than an ordinary one, all asked as its table is read.

Each answer is nearly always no, and then saves a query while the season is locked.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime, timedelta

from django.db.models import Exists, Expression, F, Func, QuerySet, Subquery, Value

from league.models import Deal, Player, Round, SeatChange, SitOut, Submission, Table

# Two phones save one deal within this time. The next deal takes longer to play.
ONE_DEAL_WITHIN = timedelta(minutes=2)


@dataclass(frozen=True)
class Unusual:
    has_seat_changes: bool
    has_sit_outs: bool
    # How many people of the finishing order have an attendance.
    checked_in: int
    # These are asked only for an entry.
    has_key: bool = False
    has_voids: bool = False
    has_deals_nearby: bool = False

    @classmethod
    def at(cls, table: Table) -> "Unusual":
        """The table was read with the questions below."""
        return cls(
            **{f.name: getattr(table, f.name) for f in fields(cls) if hasattr(table, f.name)}
        )


def about_a_deal(table: Table, order: Sequence[int]) -> dict[str, Expression | Subquery]:
    present = Player.objects.people().filter(pk__in=order, attendances__night=table.round.night_id)
    return {
        "has_seat_changes": Exists(SeatChange.objects.filter(table=table.pk)),
        "has_sit_outs": Exists(SitOut.objects.filter(round=table.round_id)),
        "checked_in": Subquery(present.order_by().values(count=Func(F("pk"), function="COUNT"))),
    }


def about_an_entry(
    table: Table, order: Sequence[int], key: str, made_at: datetime | None
) -> dict[str, Expression | Subquery]:
    return about_a_deal(table, order) | {
        "has_key": Exists(Submission.objects.filter(table=table.pk, key=key)),
        "has_voids": Exists(Deal.objects.filter(table=table.pk, is_void=True)),
        "has_deals_nearby": Exists(deals_nearby(table.round, made_at)) if made_at else Value(False),
    }


def deals_nearby(round_: Round, made_at: datetime) -> QuerySet[Deal]:
    """Those saved at about that time in the night's other rounds."""
    return Deal.objects.filter(
        table__round__night=round_.night_id,
        recorded_at__range=(made_at - ONE_DEAL_WITHIN, made_at + ONE_DEAL_WITHIN),
    ).exclude(table__round=round_.pk)
