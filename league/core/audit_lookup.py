"""Finding a row's entries in the audit log."""

from typing import Any

from django.db.models import Max, Model, Q, QuerySet

from league.models import AuditedRow, AuditEntry


def touching(model: str, row_id: int) -> Q:
    return Q(pk__in=AuditedRow.objects.filter(model=model, row_id=row_id).values("entry"))


def entries_about(row: Model) -> QuerySet[AuditEntry]:
    return AuditEntry.objects.filter(touching(str(row._meta.model_name), row.pk))


def entries_about_any(rows: QuerySet[Any]) -> QuerySet[AuditEntry]:
    model, ids = rows.model._meta.model_name, rows.values("pk")
    touched = AuditedRow.objects.filter(model=model, row_id__in=ids)
    return AuditEntry.objects.filter(pk__in=touched.values("entry"))


def latest_entry_id(row: Model) -> int:
    """Serves as the revision of a row that has none of its own."""
    return int(entries_about(row).aggregate(latest=Max("pk", default=0))["latest"])


def deal_snapshots(side: dict[str, Any] | None) -> dict[int, dict[str, Any]]:
    """The deals in an entry's `before` or `after`, by id. It may hold none, one or several."""
    held = (side or {}).get("snapshots", [side] if side and "order" in side else [])
    return {snapshot["deal"]: snapshot for snapshot in held if "deal" in snapshot}
