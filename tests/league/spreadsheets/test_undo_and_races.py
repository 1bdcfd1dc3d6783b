from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from league.core.refusals import Refusal
from league.deals.services import corrections
from league.models import AuditedRow, AuditEntry, Deal, ImportBatch, Night, Season
from league.ratings.selectors.ratings import ratings_are_behind
from league.ratings.services import refresh_ratings
from league.schedule.services import nights
from league.seasons.services import seasons
from league.spreadsheets import importing
from league.spreadsheets.exporting.listings import standings_listing
from league.spreadsheets.importing.undo import foresee_undo
from league.standings.services import refresh_standings
from league.tournaments.services.set_up import create_tournament
from tests.cup import Cup
from tests.factories import LeagueFactory, NightFactory, players_named, record, start_tables
from tests.league.spreadsheets.sheets import orders
from tests.league.spreadsheets.test_reading import read

HEADER = "date,deal,1st,2nd,3rd\n"
TARGET = importing.Target("c", "2026", create=True)


def bring_in(text, repeats="", **options):
    target = replace(TARGET, repeats=repeats)
    plan = importing.import_results(read(text), target, file_name="a.csv", actor=None, **options)
    return ImportBatch.objects.filter(pk=plan.batch_id).first()


def undo(batch):
    """Refuses unless what goes is what was foreseen."""
    importing.undo_import(batch, actor=None, seen=foresee_undo(batch)[0].digest)


def row_counts():
    models = apps.get_app_config("league").get_models()
    kept = (ImportBatch, AuditEntry, AuditedRow)
    return {model: model.objects.count() for model in models if model not in kept}


@pytest.fixture
def night(db):
    return NightFactory(season__league__slug="c", season__name="2026", date="2026-01-15")


def test_undoing_leaves_the_league_as_it_was_and_frees_the_keys(night):
    before = row_counts()
    text = HEADER + "2026-01-15,1,A,B,C\n2026-01-22,1,D,B,A"
    first, second = bring_in(text), bring_in(text + "\n2026-01-22,2,A,B,E")
    totals = bring_in("player,2026-01-15,2026-02-05\nA,1,2\nF,3,", repeats="add")
    undo(first)
    assert orders() == ["ABE"]
    undo(second)
    undo(totals)
    assert row_counts() == before
    assert Night.objects.get().status == night.status
    assert bring_in(text).deal_count == 2


def test_undoing_keeps_what_was_entered_by_hand(night):
    players = players_named(night.season.league, "ABC")
    (table,) = start_tables(night, players)
    record(table, players)
    batch = bring_in(HEADER + "2026-01-15,1,A,B,C\n,2,C,B,A\n,3,B,A,C")
    corrections.void_deal(Deal.objects.get(number=3), actor=None, reason="Misdeal")
    undo(batch)
    assert (orders(), table.seats.count()) == (["ABC"], 3)
    assert bring_in(HEADER + "2026-01-15,3,B,A,C").deal_count == 1


def test_an_import_into_a_season_closed_since_is_not_undone(db):
    batch = bring_in(HEADER + "2026-01-15,1,A,B,C")
    seasons.close_season(Season.objects.get(), actor=None)
    with pytest.raises(Refusal, match="is closed"):
        undo(batch)
    assert orders() == ["ABC"]


def test_ratings_are_behind_after_an_undo_and_another_import(db):
    batch = bring_in(HEADER + "2026-01-15,1,A,B,C")
    refresh_ratings(batch.league_id)
    undo(batch)
    assert not Season.objects.exists()
    bring_in(HEADER + "2026-01-15,1,C,B,A")
    assert ratings_are_behind(batch.league)


def test_totals_come_in_once_as_labelled_adjustments(db):
    bring_in("player;total\nA;10,5\nB;7")
    assert bring_in("player;total\na;10,5\nB;8") is None
    plan = importing.plan_import(read("player;total\nB;8"), TARGET)
    assert [difference[1:] for difference in plan.differences] == [("B: 8", "B: 7")]
    season = Season.objects.get()
    assert [row[1:3] for row in standings_listing(season).groups[0]] == [["A", 10.5], ["B", 7]]
    assert {one.reason for one in season.adjustments.all()} == {"Imported season total"}


def test_the_preview_has_the_standings_that_result(night):
    Season.objects.update(rank_by="best_nights")
    bring_in(HEADER + "2026-01-15,1,A,B,C")
    text = HEADER + "2026-01-15,2,D,A,B\n2026-01-22,1,C,D,A"
    (season,) = importing.preview(importing.plan_import(read(text), TARGET))["seasons"]
    bring_in(text)
    (rows,) = standings_listing(Season.objects.get()).groups
    foreseen = [
        [line["rank"], line["player"], float(line["score"])] for line in season["standings"]
    ]
    assert foreseen == [row[:3] for row in rows]


def test_a_deal_recorded_during_an_import_succeeds_and_is_not_overwritten(transactional_db):
    night = NightFactory(season__league__slug="c", season__name="2026", date="2026-01-15")
    players = players_named(night.season.league, "ABC")
    (table,) = start_tables(night, players)

    def record_elsewhere():
        try:
            record(table, players)
        finally:
            connection.close()

    def just_before_the_save(stage, done, total):
        if stage == "Saving" and not Deal.objects.exists():
            with ThreadPoolExecutor() as pool:
                pool.submit(record_elsewhere).result()

    bring_in(HEADER + "2026-01-15,1,C,B,A\n,2,B,A,C", progress=just_before_the_save)
    assert orders() == ["ABC", "BAC"]


def test_a_season_that_seeds_a_play_off_outlives_the_import_that_made_it(db):
    batch = bring_in(HEADER + "2026-01-15,1,A,B,C")
    season = Season.objects.get()
    create_tournament(season.league, "Cup", date(2026, 5, 2), actor=None, seeded_from=season)
    undo(batch)
    assert (orders(), season.play_offs.count()) == ([], 1)


def test_undoing_leaves_a_tournament_its_rounds_and_seating(db):
    cup = Cup(3, league=LeagueFactory(slug="c")).choose(1, 3)
    start_tables(cup.night, cup.those(1, 2, 3))
    nights.close_night(cup.night, actor=None)
    sheet = read(HEADER + "2026-05-02,1,P01,P02,P03")
    importing.import_results(sheet, importing.Target("c", "Cup"), file_name="a.csv", actor=None)
    assert cup.placings() == [[1], [2], [3]]
    undo(ImportBatch.objects.get())
    assert cup.seating() == [[1, 2, 3]]


def test_the_table_after_a_night_opens_before_an_undo_is_recomputed(client, night):
    players = players_named(night.season.league, "ABC")
    record(start_tables(night, players)[0], players)
    batch = bring_in(HEADER + "2026-01-08,1,A,B,D")
    refresh_standings(night.season_id)
    undo(batch)
    for page in reverse("night-standings", args=["c", night.pk]), night.season.get_absolute_url():
        assert client.get(page).status_code == 200
