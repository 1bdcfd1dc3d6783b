"""Names that the first release stored, and that now match."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from league.calc.names import name_key
from league.corrections.selectors.duplicates import likely_duplicates
from league.models import League, Standing, User
from tests.names import CURLY, STRAIGHT


def migrate(targets=None):
    executor = MigrationExecutor(connection)
    return executor.migrate(targets or executor.loader.graph.leaf_nodes()).apps


@pytest.fixture
def released(transactional_db):
    yield migrate([("league", "0001_initial")])
    migrate()


def test_they_stay_apart_and_nobody_moves_in_rank(released):
    def make(model, **fields):
        return released.get_model("league", model).objects.create(**fields)

    league = make("League", name="Club", slug="club")
    season = make("Season", league=league, name="2026", slug="2026")
    ranks = {CURLY: 1, "Zed": 2, "Émile": 2, STRAIGHT: 4, "\u200b": 5}
    for position, (name, rank) in enumerate(ranks.items(), 1):
        player = make("Player", league=league, name=name, name_key=name_key(name))
        line = {"rank": rank, "score": 9 - rank, "deals": 1, "presidencies": 0, "last_places": 0}
        make("Standing", season=season, player=player, position=position, **line)
    for username in ("Cleo", "cleo"):
        make("User", username=username)
    migrate()

    league = League.objects.get()
    assert [p.name for p in league.players.all()] == ["Émile", STRAIGHT, CURLY, "Zed", "\u200b"]
    assert list(Standing.objects.values_list("player__name", "rank", "score")) == [
        (name, ranks[name], 9 - ranks[name]) for name in (CURLY, "Émile", "Zed", STRAIGHT, "\u200b")
    ]
    (pair,) = likely_duplicates(league)
    assert {record.player.name for record in pair} == {STRAIGHT, CURLY}
    assert [user.username for user in User.objects.called("cleo")] == ["cleo", "Cleo"]
