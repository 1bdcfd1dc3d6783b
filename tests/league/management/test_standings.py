"""`peckingorder standings`. No worker runs here, so the stored table is always behind."""

import json
from fractions import Fraction
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from league.deals.services.adjustments import give_adjustment
from tests import factories


@pytest.fixture(autouse=True)
def season(db):
    season = factories.SeasonFactory(league__slug="club", name="Été 2026", slug="summer")
    players = factories.players_named(season.league, ["=1+1", "山田", "Lee, Jo"])
    (table,) = factories.start_tables(factories.NightFactory(season=season), players)
    factories.record(table, players)
    give_adjustment(season, players[2], Fraction(-1, 2), actor=None, reason="Late")
    return season


def standings(*options, league="club", season="summer"):
    output = StringIO()
    call_command("standings", "--league", league, "--season", season, *options, stdout=output)
    return output.getvalue()


def test_the_table_lines_up_in_any_script():
    assert standings().splitlines() == [
        "Rank  Player   Score  Deals  Presidencies  Last places",
        "   1  =1+1         4      1             1            0",
        "   2  山田         2      1             0            0",
        "   3  Lee, Jo   -0.5      1             0            1",
    ]


def test_csv_keeps_names_as_text_and_numbers_as_numbers():
    assert standings("--format", "csv").splitlines() == [
        "rank,player,score,deals,presidencies,last_places",
        "1,'=1+1,4,1,1,0",
        "2,山田,2,1,0,0",
        '3,"Lee, Jo",-0.5,1,0,1',
    ]


def test_json_is_a_list_in_table_order():
    rows = json.loads(standings("--format", "json"))
    assert [(row["player"], row["score"]) for row in rows[1:]] == [("山田", 2), ("Lee, Jo", -0.5)]
    assert rows[0] == {
        "rank": 1,
        "player": "=1+1",
        "score": 4,
        "deals": 1,
        "presidencies": 1,
        "last_places": 0,
    }


def test_a_season_is_found_by_name_before_slug(season):
    assert standings(season=" ÉTÉ  2026") == standings(season="summer")
    factories.SeasonFactory(league=season.league, name="Summer")
    assert standings("--format", "json", season="summer") == "[]\n"


def test_an_unknown_league_or_season_lists_the_known_ones():
    with pytest.raises(CommandError, match=r"no league “pub”\. Leagues: club"):
        standings(league="pub")
    with pytest.raises(CommandError, match=r"no season “x”\. Seasons: Été 2026"):
        standings(season="x")
