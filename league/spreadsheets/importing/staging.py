"""Getting many rows ready before any lock is taken.

SQLite has one writer, and everyone else waits for it. So rows go into temporary tables first,
which locks nothing, and the save itself is one `INSERT … SELECT` for each model.

Until it is saved, a row goes by a negative number in place of an id.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, count, islice
from typing import Any

from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, Model

from league.spreadsheets.reading.progress import Progress

# The most that every supported SQLite takes in one statement.
MOST_PARAMETERS = 999
STATEMENTS_A_STEP = 100
CACHE_KIB = 256 * 1024


@dataclass
class _TemporaryTable:
    fields: list[Field[Any, Any]]
    # The other fields, each with the value that all rows have.
    same: dict[Field[Any, Any], Any]
    needs_ids: bool = False


class Staged:
    def __init__(self, cursor: CursorWrapper, progress: Progress) -> None:
        self.cursor, self.progress = cursor, progress
        self.models: dict[type[Model], _TemporaryTable] = {}

    def add(
        self,
        template: Model,
        names: Sequence[str],
        rows: Iterable[Sequence[Any]],
        step: tuple[str, int] | None = None,
    ) -> None:
        """Rows -1, -2, … with database values for these fields; `template` gives the others.

        `step` is what progress calls this, with the number of rows.
        """
        fields = {field.name: field for field in _fields(template)}
        temporary = _TemporaryTable([fields.pop(name) for name in names], {})
        temporary.same = {field: _value(field, template) for field in fields.values()}
        self._create(type(template), temporary)
        columns = ["ref", *map(_column, temporary.fields)]
        start = f"INSERT INTO {_temporary(type(template))} ({', '.join(columns)}) VALUES "
        blanks = f"({', '.join(['%s'] * len(columns))})"
        remaining = ((ref, *row) for ref, row in enumerate(rows, 1))
        for statement in count():
            if not (some := [*islice(remaining, MOST_PARAMETERS // len(columns))]):
                break
            if step and statement % STATEMENTS_A_STEP == 0:
                self.progress(step[0], some[0][0], step[1])
            self.cursor.execute(start + ", ".join([blanks] * len(some)), [*chain(*some)])

    def add_objects(self, model: type[Model], objects: Iterable[Model], but: str = "") -> None:
        """For a model with defaults that differ from row to row, such as a token."""
        template = model()
        fields = [field for field in _fields(template) if field.name != but]
        rows = ([_value(field, row) for field in fields] for row in objects)
        self.add(template, [field.name for field in fields], rows)
        self.models[model].needs_ids = True

    def stand_for(self, rows: Sequence[Model]) -> None:
        """Says that -1, -2, … of their model mean these rows, which were saved one by one."""
        if rows:
            self._create(type(rows[0]), _TemporaryTable([], {}))
            insert = f"INSERT INTO {_temporary(type(rows[0]))} (ref, id) VALUES (%s, %s)"
            self.cursor.executemany(insert, [(ref, row.pk) for ref, row in enumerate(rows, 1)])

    def save(self, **late: int) -> None:
        """Under the locks. `late` has the ids, such as `batch`, that templates could not know."""
        parents = {field.related_model for rows in self.models.values() for field in rows.fields}
        for model, temporary in self.models.items():
            if not temporary.fields:
                continue
            values = {_column(field): self._selected(field) for field in temporary.fields}
            values |= {_column(field): "%s" for field in temporary.same}
            if model in parents or temporary.needs_ids:
                self._give_ids(model)
                values["id"] = "id"
            self.cursor.execute(
                f"INSERT INTO {_quote(model._meta.db_table)} ({', '.join(values)}) "
                f"SELECT {', '.join(values.values())} FROM {_temporary(model)} AS own ORDER BY ref",
                [late.get(field.name, value) for field, value in temporary.same.items()],
            )

    def ids(self, model: type[Model]) -> list[int]:
        """After the save, of rows that were added as objects."""
        self.cursor.execute(f"SELECT id FROM {_temporary(model)} ORDER BY ref")
        return [pk for (pk,) in self.cursor.fetchall()]

    def drop(self) -> None:
        for model in self.models:
            self.cursor.execute(f"DROP TABLE IF EXISTS {_temporary(model)}")

    def _create(self, model: type[Model], temporary: _TemporaryTable) -> None:
        columns = ["ref integer PRIMARY KEY", "id bigint"]
        columns += [f"{_column(field)} {field.db_type(connection)}" for field in temporary.fields]
        self.models[model] = temporary
        self.cursor.execute(f"CREATE TEMPORARY TABLE {_temporary(model)} ({', '.join(columns)})")

    def _selected(self, field: Field[Any, Any]) -> str:
        own = f"own.{_column(field)}"
        if field.related_model not in self.models:
            return own
        parent = f"SELECT id FROM {_temporary(field.related_model)} WHERE ref = -{own}"
        return f"CASE WHEN {own} < 0 THEN ({parent}) ELSE {own} END"

    def _give_ids(self, model: type[Model]) -> None:
        if connection.vendor == "sqlite":
            new_id = (
                "ref + (SELECT COALESCE(MAX(seq), 0) FROM main.sqlite_sequence WHERE name = %s)"
            )
        else:
            new_id = "nextval((SELECT pg_get_serial_sequence(%s, 'id')::regclass))"
        self.cursor.execute(f"UPDATE {_temporary(model)} SET id = {new_id}", [model._meta.db_table])


@contextmanager
def staging(progress: Progress) -> Iterator[Staged]:
    with connection.cursor() as cursor:
        staged = Staged(cursor, progress)
        try:
            yield staged
        finally:
            staged.drop()


@contextmanager
def large_cache() -> Iterator[None]:
    """Once a write outgrows SQLite's cache, it slows down."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA cache_size").fetchone()
        cursor.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA cache_size = {usual}")


def in_chunks(ids: Iterable[int]) -> Iterator[list[int]]:
    """Few enough for one statement."""
    remaining = iter(ids)
    while some := [*islice(remaining, MOST_PARAMETERS - 99)]:
        yield some


def _fields(row: Model) -> list[Field[Any, Any]]:
    return [field for field in row._meta.concrete_fields if not field.primary_key]


def _value(field: Field[Any, Any], row: Model) -> Any:
    return field.get_db_prep_save(field.pre_save(row, add=True), connection)


def _quote(name: str) -> str:
    return connection.ops.quote_name(name)


def _column(field: Field[Any, Any]) -> str:
    return _quote(str(field.column))


def _temporary(model: Any) -> str:
    return _quote(f"staged_{model._meta.db_table}")
