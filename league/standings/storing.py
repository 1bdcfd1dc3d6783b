"""Writing those rows of a season's stored tables that differ. The caller holds its lock."""

import json
from hashlib import sha256
from typing import Any

from django.db import connection

from league.calc.standings import Line
from league.models import PastTable, Season, Standing
from league.standings.selectors.lines import LINE_FIELDS, as_stored, stored_rows

# By player: the line as stored, its position, and its race.
Rows = dict[int, tuple[Any, ...]]


class Past:
    """The table after one night, with what is stored of it."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.stored = list(map(as_stored, lines))
        self.digest = sha256(json.dumps(self.stored).encode()).hexdigest()
        self.scores = {line.player_id: round(float(line.score), 2) for line in lines}


def standing_rows(table: list[Line], past: dict[int, Past]) -> Rows:
    scores = [one.scores for one in past.values()]
    return {
        line.player_id: (*as_stored(line), position, [one.get(line.player_id) for one in scores])
        for position, line in enumerate(table, 1)
    }


def store_standings(season: Season, rows: Rows, stored: Rows | None) -> None:
    """`stored` is what the database holds, if that is known."""
    if stored is None:
        stored = {row[0]: row for row in stored_rows(season, "position", "race")}
    if gone := stored.keys() - rows.keys():
        season.standings.filter(player__in=gone).delete()
    changed = [
        (season.pk, *row[:-1], json.dumps(row[-1]))
        for player, row in rows.items()
        if row != stored.get(player)
    ]
    if changed:
        with connection.cursor() as cursor:
            cursor.executemany(_upsert(), changed)


def _upsert() -> str:
    """One deal moves a hundred rows or more, and `bulk_create` takes long to prepare each."""
    names = ("season_id", *LINE_FIELDS, "position", "race")
    columns = [connection.ops.quote_name(name) for name in names]
    return (
        f"INSERT INTO {Standing._meta.db_table} ({', '.join(columns)})"
        f" VALUES ({', '.join('%s' for _ in columns)})"
        " ON CONFLICT (season_id, player_id) DO UPDATE SET "
        + ", ".join(f"{column} = excluded.{column}" for column in columns[2:])
    )


def store_past_tables(season: Season, past: dict[int, Past]) -> None:
    """They are read in the order of their ids, so those after a gap or a move are made anew."""
    digests = dict(season.past_tables.values_list("night", "digest"))
    in_place: set[int] = set()
    for night, stored in zip(past, (pk for pk in digests if pk in past), strict=False):
        if night != stored:
            break
        in_place.add(night)
    if misplaced := digests.keys() - in_place:
        season.past_tables.filter(night__in=misplaced).delete()
    for night, one in past.items():
        values = {"lines": one.stored, "digest": one.digest}
        if night not in in_place:
            PastTable.objects.create(season=season, night_id=night, **values)
        elif digests[night] != one.digest:
            season.past_tables.filter(night=night).update(**values)
