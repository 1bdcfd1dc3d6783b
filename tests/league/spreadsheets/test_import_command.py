import io
import json
from datetime import date

import pytest
from django.core.management import CommandError, call_command

from league.corrections.services.moving_nights import move_night
from league.deals.services import corrections
from league.models import Alias, Deal, DealResult, League, Night, Player, Season, Seat
from league.seasons.services import seasons
from tests.factories import NightFactory, players_named, record, start_tables
from tests.league.spreadsheets.sheets import SAMPLES, orders, sample_rows, workbook

HEADER = "date,deal,1st,2nd,3rd,4th,5th"


@pytest.fixture
def run(db, tmp_path):
    def run(*lines, options=("--season=2026", "--create")):
        (tmp_path / "results.csv").write_text("\n".join(lines), encoding="utf-8")
        out = io.StringIO()
        call_command("import_results", tmp_path / "results.csv", "--league=c", *options, stdout=out)
        return out.getvalue()

    return run


def typed(text):
    if text.startswith("2026-"):
        return date.fromisoformat(text)
    return int(text) if text.isdigit() and text[0] != "0" else text or None


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("layout", ["order", "long", "grid"])
def test_each_sample_gives_the_known_standings(db, tmp_path, layout, kind):
    file = SAMPLES / f"club-{layout}.csv"
    if kind == "xlsx":
        file = tmp_path / "club.xlsx"
        file.write_bytes(workbook(Results=[[*map(typed, row)] for row in sample_rows(layout)]))
    call_command("import_results", file, league="c", season="2026", create=True)
    out = io.StringIO()
    call_command("standings", "--league=c", "--season=2026", "--format=json", stdout=out)
    expected = json.loads((SAMPLES / "club-standings.json").read_bytes())
    assert [
        {key: line[key] for key in expected[0]} for line in json.loads(out.getvalue())
    ] == expected


def test_semicolons_a_byte_order_mark_and_three_scripts_twice_double_nothing(run):
    lines = ["\ufeffdate;1st;2nd;3rd", "2026-01-15;Zoë;Иван;李明"]
    assert "Imported 1 deal." in run(*lines)
    assert not Season.objects.get().standings_are_behind
    assert "Imported 0 deals." in run(*lines)
    assert orders() == ["ZoëИван李明"]


def test_a_grown_file_adds_its_new_deals_and_shows_one_that_differs(run):
    run(HEADER, "2026-01-15,0,A,B,C")
    said = run(HEADER, "2026-01-15,0,X,B,C", "2026-01-15,1,C,B,A,D")
    assert "Row 2 differs" in said
    assert orders() == ["ABC", "CBAD"]
    assert Player.objects.count() == Seat.objects.count() == Night.objects.get().attendances.count()
    assert not Player.objects.filter(name="X").exists()


def test_a_row_put_in_without_deal_numbers_doubles_nothing(run):
    run("date,1,2,3", "2026-01-15,A,B,C")
    run("date,1,2,3", "2026-01-15,C,B,A", "2026-01-15,A,B,C")
    assert orders() == ["ABC", "CBA"]


def test_starting_places_follow_the_previous_deal_where_they_can_be_known(run):
    deals = ["1,A,B,C", "2,D,C,B,A", "3,A,C,D", "4,A,C,D,E,F", "6,A,C,D,E,F"]
    run(HEADER, *(f"2026-01-15,{deal}" for deal in reversed(deals)))
    started = [[r.starting_place for r in deal.results.all()] for deal in Deal.objects.all()]
    assert started == [[None] * 3, [4, 3, 2, 1], [3, 2, 1], [None] * 5, [None] * 5]


def test_a_voided_deal_and_a_moved_night_are_still_known(run):
    lines = [HEADER, "2026-01-15,1,A,B,C", "2026-01-15,2,B,A,C"]
    run(*lines)
    corrections.void_deal(Deal.objects.first(), actor=None, reason="Misdeal")
    night = Night.objects.get()
    move_night(night, date(2026, 3, 1), night.season, actor=None, reason="Typo")
    run(*lines, "2026-01-15,3,C,A,B")
    assert (orders(), Night.objects.count()) == (["BAC", "CAB"], 1)


def test_a_row_matches_a_deal_recorded_by_hand_under_a_former_name(run):
    night = NightFactory(season__league__slug="c", season__name="2026")
    players = players_named(night.season.league, "ABC")
    Alias.objects.create(league=night.season.league, player=players[0], name="Z", name_key="z")
    record(start_tables(night, players)[0], players)
    assert "1 to add, 1 already stored" in run(HEADER, "2026-01-15,1,Z,B,C", ",2,C,B,Z")
    assert orders() == ["ABC", "CBA"]
    with pytest.raises(CommandError, match="under two names"):
        run(HEADER, "2026-01-15,3,Z,B,A")


def test_columns_fill_several_seasons_nights_and_named_tables(run):
    lines = ["season,date,night,table,1,2,3", "Red,2026-01-15,Early,Bar,A,B,C", ",,,1,D,E,F"]
    lines += [",,Late,1,A,B,C", "Blue,2026-01-15,Early,1,A,B,C"]
    run(*lines, options=["--create"])
    assert "Imported 0 deals." in run(*lines, options=[])
    assert (Season.objects.count(), Night.objects.count(), Deal.objects.count()) == (2, 3, 4)


def test_errors_and_dry_runs_save_nothing(run):
    good = [HEADER, "2026-01-15,1,A,B,C"]
    with pytest.raises(CommandError, match=r"(?s)2 errors.*Row 3, cell C3.*Row 4, cell E4"):
        run(*good, "2026-01-15,2,A\0,B,C", "2026-01-15,3,A,B,A")
    with pytest.raises(CommandError, match="no league"):
        run(*good, options=["--season=2026"])
    with pytest.raises(CommandError, match="--season"):
        run(*good, options=["--create"])
    assert "1 deal would be" in run(*good, options=["--season=2026", "--create", "--dry-run"])
    assert not League.objects.exists()


def test_results_that_may_count_twice_need_an_option(run):
    run(HEADER, "2026-01-15,1,A,B,C", ",2,B,A,C")
    mended = [HEADER, "2026-01-22,1,A,B,C", ",2,B,A,C"]
    with pytest.raises(CommandError, match="(?s)22 Jan 2026: .*--repeats skip"):
        run(*mended)
    assert "Imported 0 deals" in run(*mended, options=["--season=2026", "--repeats=skip"])
    assert "Imported 2 deals" in run(*mended, options=["--season=2026", "--repeats=add"])


def test_a_closed_season_takes_no_new_deals(run):
    run(HEADER, "2026-01-15,1,A,B,C")
    seasons.close_season(Season.objects.get(), actor=None)
    with pytest.raises(CommandError, match="is closed"):
        run(HEADER, "2026-01-15,2,A,B,C")
    assert DealResult.objects.count() == 3
