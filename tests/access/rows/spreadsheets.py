from league.models import ImportBatch
from league.spreadsheets.importing.uploads import start_upload
from tests.access.rows.seasons import season
from tests.access.table import ORGANIZER, READERS, Row
from tests.factories import PlayerFactory

CELLS = "date,1st,2nd,3rd\n2020-01-15,Anna,Anne,C\n2020-01-15,A,A,B"


def league(world):
    return [world.league.slug]


def upload(world):
    return [*league(world), start_upload(world.league, "a.csv", CELLS.encode(), actor=None).pk]


def batch(world):
    made = {"players": [PlayerFactory(league=world.league).pk]}
    batch = ImportBatch.objects.create(league=world.league, file_name="a.csv", made=made)
    return [*league(world), batch.pk]


ROWS = [
    Row("league-import", ORGANIZER, league),
    Row("league-import", ORGANIZER, league, "post", lambda world: {"cells": CELLS}),
    Row("import-preview", ORGANIZER, upload),
    Row("import-discard", ORGANIZER, upload, "post"),
    Row("import-undo", ORGANIZER, batch),
    Row("import-undo", ORGANIZER, batch, "post"),
    Row("blank-file", ORGANIZER, lambda world: [*league(world), "grid", "csv"]),
    Row("results-file", READERS, lambda world: [*season(world), "csv"]),
    Row("standings-file", READERS, lambda world: [*season(world), "csv"]),
]
