"""Reads a backup into an empty database: all of it, or nothing."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor

from league.core.refusals import Refusal
from league.management.database import (
    is_from_later_version,
    make_data_folder,
    prepare_database,
    serving_lock,
)
from league.models import League, User
from peckingorder.backups import archive
from peckingorder.backups.copying import opened, replace_rows


def restore(file: Path, report: Callable[[str], None]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        unpacked = Path(folder, archive.DATABASE)
        archive.unpack(file, unpacked)
        with opened(unpacked) as copy:
            if is_from_later_version(MigrationExecutor(copy)):
                raise archive.from_later_version(file)
            make_data_folder()
            _refuse_data()
            with serving_lock("A backup cannot be restored while the site runs. Stop it first."):
                call_command(migrate.Command(), database=copy.alias, interactive=False, verbosity=0)
                prepare_database(report)
                with transaction.atomic():
                    _refuse_data()
                    replace_rows(apps, copy, connections[DEFAULT_DB_ALIAS])


def _refuse_data() -> None:
    """A site that was only started holds a set-up link and little else, and counts as empty."""
    tables = connection.introspection.table_names()
    if any(model._meta.db_table in tables and model.objects.exists() for model in (League, User)):
        raise Refusal(
            "database_not_empty",
            "This database is not empty: it already has data in it, so nothing was restored. "
            "Point PECKINGORDER_HOME at a new folder, or DATABASE_URL at a new database.",
        )
