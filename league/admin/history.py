"""Audit entries as a person reads them: the ids that they hold become today's names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.db.models import Model, prefetch_related_objects
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from league.admin.links import admin_url
from league.admin.wording import ACTIONS, FIELDS
from league.corrections.services.reverts import is_revertible, superseded
from league.models import AuditEntry

PLAYER_FIELDS = [
    "order",
    "ranking",
    "finished_by_bot",
    "player",
    "players",
    "tables",
    "joined",
    "behind",
    "left",
    "checked_in",
    "merged",
    "merged_into",
]
# The fields of `before` and `after` that hold ids, and of which model.
ID_FIELDS = dict.fromkeys(PLAYER_FIELDS, "player") | {
    "season_id": "season",
    "season": "season",
    "seeded_from_id": "season",
    "seasons": "season",
    "night": "night",
    "user": "user",
    "former_name": "alias",
}
# What an entry holds for a revert, not for a reader.
UNSHOWN = {"deal", "snapshots", "moved", "dropped", "relisted"}
# What must be said before a row's own name to tell it from others, nearest first.
PARENTS = {
    "deal": ["table", "round", "night"],
    "table": ["round", "night"],
    "round": ["night"],
}
# What else a row's name is made from.
NAMED_BY = {"adjustment": ["player"], "submission": ["table"], "membership": ["user", "league"]}
MOST_SUBJECTS = 12

Rows = dict[str, dict[int, Model]]


@dataclass(frozen=True)
class Change:
    label: str
    # None where the entry has no such side, as when something was made.
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Described:
    entry: AuditEntry
    action: str
    # Names, each with its page in the admin if it has one.
    subjects: list[tuple[str, str]]
    more_subjects: int
    changes: list[Change]
    # Empty unless it can be reverted.
    revert_url: str
    is_superseded: bool


def describe(entries: Iterable[AuditEntry]) -> list[Described]:
    """Takes a few queries, however many entries there are."""
    entries = list(entries)
    prefetch_related_objects(entries, "league", "actor", "rows", "reverted_by")
    overtaken = superseded(entries)
    rows = _rows_named_in(entries)
    return [
        Described(
            entry,
            str(ACTIONS.get(entry.action) or _in_words(entry.action)),
            [
                _subject(rows[touched.model][touched.row_id])
                for touched in entry.rows.all()[:MOST_SUBJECTS]
                if touched.row_id in rows[touched.model]
            ],
            max(0, len(entry.rows.all()) - MOST_SUBJECTS),
            list(_changes(entry, rows)),
            admin_url(entry, "revert")
            if is_revertible(entry) and entry.pk not in overtaken
            else "",
            entry.pk in overtaken,
        )
        for entry in entries
    ]


def _rows_named_in(entries: list[AuditEntry]) -> Rows:
    wanted = defaultdict(set)
    for entry in entries:
        for touched in entry.rows.all()[:MOST_SUBJECTS]:
            wanted[touched.model].add(touched.row_id)
        for field, value in [*(entry.before or {}).items(), *(entry.after or {}).items()]:
            if field in ID_FIELDS:
                wanted[ID_FIELDS[field]].update(_ids(value))
    rows: Rows = defaultdict(dict)
    # A model without a name of its own, such as an invitation, is left unsaid.
    models = {m._meta.model_name: m for m in apps.get_models() if m.__str__ is not Model.__str__}
    for name in wanted.keys() & models.keys():
        related = ["__".join(PARENTS[name])] if name in PARENTS else NAMED_BY.get(name, [])
        rows[name] = models[name]._default_manager.prefetch_related(*related).in_bulk(wanted[name])
    return rows


def _ids(value: Any) -> Iterator[int]:
    if isinstance(value, list):
        for item in value:
            yield from _ids(item)
    elif isinstance(value, int):
        yield value


def _subject(row: Model) -> tuple[str, str]:
    chain = [row]
    for parent in PARENTS.get(str(row._meta.model_name), []):
        chain.append(getattr(chain[-1], parent))
    url = admin_url(row) if admin.site.is_registered(type(row)) else ""
    return " · ".join(map(str, reversed(chain))), url


def _changes(entry: AuditEntry, rows: Rows) -> Iterator[Change]:
    before, after = entry.before or {}, entry.after or {}
    for field in before | after:
        old, new = before.get(field), after.get(field)
        # A voided deal's order does not change, but it says which deal this was.
        unchanged = old == new and field != "order"
        if field in UNSHOWN or unchanged or (field not in before and not new):
            continue
        names = rows[ID_FIELDS[field]] if field in ID_FIELDS else None
        yield Change(
            str(FIELDS.get(field) or _in_words(field)),
            _show(old, names) if field in before and old != new else None,
            _show(new, names) if field in after else None,
        )


def _show(value: Any, names: dict[int, Model] | None) -> str:
    match value:
        case None | "" | []:
            return _("None")
        case bool():
            return _("Yes") if value else _("No")
        case list():
            separator = "; " if isinstance(value[0], list) else ", "
            return separator.join(_show(item, names) for item in value)
        case dict():
            return ", ".join(f"{_in_words(key)}: {_show(v, names)}" for key, v in value.items())
        case int() if names is not None:
            return str(names.get(value, _("(removed)")))
    return str(value)


def _in_words(name: str) -> str:
    return str(capfirst(name.replace("_", " ").replace(".", ": ")))
