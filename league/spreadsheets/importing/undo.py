"""Taking a whole import back, with the nights, players and seasons that only it had needed."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeVar

from django.db import models, transaction
from django.db.models import Exists, Model, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core import audit
from league.core.checks import require_open_season
from league.core.locks import lock_whole_league
from league.core.refusals import Refusal
from league.live.changes import results_changed, whole_night_changed
from league.models import (
    Alias,
    Attendance,
    Deal,
    DealResult,
    ImportBatch,
    League,
    Night,
    Player,
    Round,
    Season,
    Seat,
    Table,
    User,
)
from league.seating.services.sit_outs import settle_season
from league.spreadsheets.importing.planned_rows import stays
from league.spreadsheets.importing.staging import in_chunks, large_cache

M = TypeVar("M", bound=Model)


def undo_import(batch: ImportBatch, *, actor: User | None) -> None:
    """Frees the import's keys, so the file can come in again. Nothing entered by hand is lost."""
    league = batch.league
    with large_cache(), transaction.atomic():
        lock_whole_league(league)
        batch.refresh_from_db()
        if batch.undone_at:
            raise Refusal("already_undone", _("This import is already undone."))
        deals, totals = batch.deal_set.order_by(), batch.adjustment_set.order_by()
        tables = set(deals.values_list("table", flat=True).distinct())
        nights = set(deals.values_list("table__round__night", flat=True).distinct())
        nights |= set(totals.exclude(night=None).values_list("night", flat=True).distinct())
        season_ids = set(totals.values_list("season", flat=True).distinct())
        for some in in_chunks(nights):
            season_ids.update(Night.objects.filter(pk__in=some).values_list("season", flat=True))
        seasons = Season.objects.filter(pk__in=season_ids)
        for season in seasons:
            require_open_season(season)

        _remove_deals(deals)
        _delete(totals)
        _tidy_tables(tables)
        # Of two imports that share a night, the one that made it may be undone first.
        batches = [batch, *league.imports.exclude(undone_at=None)]
        made = defaultdict(set)
        for one in batches:
            for kind, ids in one.made.items():
                made[kind].update(ids)
        _tidy_nights(nights, made, [one.created_at for one in batches])
        for some in in_chunks(batch.made.get("aliases", ())):
            Alias.objects.filter(pk__in=some).delete()
        for some in in_chunks(made["players"]):
            _unneeded(Player.objects.filter(pk__in=some, user=None, merged_into=None)).delete()
        changes = audit.change(batch, {"undone_at": timezone.now()})
        audit.log("import.undo", league.pk, [batch, *seasons], actor=actor, **changes)
        emptied = _unneeded(Season.objects.filter(pk__in=made["seasons"] & season_ids))
        removed = models.F("removed_versions") + sum(one.results_version + 1 for one in emptied)
        League.objects.filter(pk=league.pk).update(removed_versions=removed)
        emptied.delete()
        for season in seasons.all():
            # They name players by id, and some of those are gone.
            season.past_tables.all().delete()
            settle_season(season, actor)
            results_changed(season)


def _remove_deals(deals: QuerySet[Deal]) -> None:
    """A deal that was corrected, or that an entry or dispute refers to, stays as a void one."""
    untouched = _unneeded(deals.filter(revision=0), but=[DealResult], even_by_cascade=True)
    _delete(DealResult.objects.filter(deal__in=untouched))
    _delete(untouched)
    deals.update(is_void=True, source_key="", batch=None, revision=models.F("revision") + 1)


def _tidy_tables(ids: set[int]) -> None:
    """Seats follow the deals at tables that nobody seated by hand, and empty tables go."""
    by_hand = Deal.objects.filter(table=OuterRef("pk"), is_void=False, source_key="")
    for some in in_chunks(ids):
        tables = Table.objects.filter(pk__in=some, round__status=Round.Status.CLOSED)
        tables = tables.filter(round__stage=None).exclude(Exists(by_hand))
        round_ids = list(tables.values_list("round", flat=True))
        _delete(Seat.objects.filter(table__in=tables))
        orders: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        left = DealResult.objects.filter(deal__table__in=tables, deal__is_void=False)
        for table, number, player in left.values_list("deal__table", "deal__number", "player"):
            orders[table][number].append(player)
        Seat.objects.bulk_create(
            Seat(table_id=table, player_id=who, position=at, first_deal=first, last_deal=last)
            for table, deals in orders.items()
            for who, at, first, last in stays(deals)
        )
        _delete(_unneeded(tables, even_by_cascade=True))
        _delete(_unneeded(Round.objects.filter(pk__in=round_ids), even_by_cascade=True))


def _tidy_nights(ids: set[int], made: dict[str, set[int]], import_times: list[Any]) -> None:
    played = DealResult.objects.filter(
        deal__table__round__night=OuterRef("night"), player=OuterRef("player"), deal__is_void=False
    )
    for some in in_chunks(ids):
        nights = Night.objects.filter(pk__in=some)
        bare = _unneeded(nights.filter(rounds=None))
        came = Attendance.objects.filter(arrived_at__in=import_times)
        _delete(came.filter(night__in=bare))
        _delete(came.filter(night__in=some).exclude(Exists(played)))
        bare.filter(pk__in=made["nights"].intersection(some)).delete()
        were_scheduled = bare.filter(pk__in=made["scheduled"].intersection(some))
        were_scheduled.update(status=Night.Status.SCHEDULED)
        for night in nights:
            whole_night_changed(night)


def _unneeded(
    rows: QuerySet[M], but: Iterable[type[Model]] = (), even_by_cascade: bool = False
) -> QuerySet[M]:
    """The rows that nothing protects, or with `even_by_cascade` that nothing points at."""
    for link in rows.model._meta.get_fields(include_hidden=True):
        if not isinstance(link, models.ManyToOneRel) or link.related_model in but:
            continue
        if even_by_cascade or link.on_delete in (models.PROTECT, models.RESTRICT):
            pointing = link.field.model._base_manager.filter(**{link.field.name: OuterRef("pk")})
            rows = rows.exclude(Exists(pointing))
    return rows


def _delete(rows: QuerySet[Any]) -> None:
    """One statement, for rows that nothing points at. `delete` would load each of them first."""
    rows._raw_delete(rows.db)
