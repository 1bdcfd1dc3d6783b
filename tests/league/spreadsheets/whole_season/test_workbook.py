"""What a season's workbook holds, and where it may be imported."""

import io
from datetime import UTC, datetime
from fractions import Fraction

import pytest
from django.core.management import call_command
from django.urls import reverse

from league.deals.services.adjustments import cancel_adjustment, give_adjustment
from league.models import Adjustment, ImportBatch, League, Season
from league.schedule.services.nights import reopen_night, update_night
from league.seasons.services.seasons import set_ranked, update_season
from league.seating.services import attendance
from league.seating.services.sit_outs import settle_season
from league.spreadsheets.importing import undo_import
from league.spreadsheets.importing.undo import foresee_undo
from league.spreadsheets.reading.problems import BadFile
from league.tournaments.selectors.cuts_and_placings import Tournament
from league.tournaments.services.ending import end_tournament
from tests import factories
from tests.club_season import ClubSeason
from tests.cup import Cup, qualified_cup
from tests.league.spreadsheets.test_import_page import Organizer
from tests.league.spreadsheets.whole_season.workbooks import (
    HISTORY,
    bracket,
    bring_in,
    edited,
    exported,
    row_counts,
    sheets,
    table,
)
from tests.refusals import refused


@pytest.fixture
def club(db):
    club = ClubSeason(min_deals=1)
    night = club.night(9, "ABC BCA", scheduled=4, name="Pub", note="Door code 1234")
    night.rounds.get().sit_outs.create(player=club.player("D"))
    settle_season(club.season, None)
    give_adjustment(club.season, club.player("A"), Fraction(-7, 3), actor=None, reason="Late")
    Adjustment.objects.update(created_at=datetime(2025, 1, 10, tzinfo=UTC))
    set_ranked(club.season, club.player("B"), False, actor=None)
    return club


@pytest.fixture
def cup(db):
    """In its knockout round, where one table has played."""
    cup = qualified_cup()
    seating = cup.draw()
    cup.start()
    cup.record(seating[0])
    return cup


def test_the_stored_format(club):
    """Workbooks that people hold must go on importing: these names may gain others, not change."""
    found, day = sheets(exported(club.season)), datetime(2025, 1, 9)
    assert [*found] == ["Results", "Season", "Unranked", "Nights", "Rounds", "Adjustments"]
    assert found["Results"][0] == ("date", "table", "deal", "player", "place")
    assert found["Rounds"] == [
        ("date", "night", "round", "stage", "deals"),
        (day, None, 1, None, 4),
    ]
    assert found["Adjustments"] == [
        ("player", "kind", "reason", "points", "date", "night", "round", "stage", "given"),
        ("D", "sit_out", "No seat in round 1", 4, day, None, 1, None, None),
        ("A", "manual", "Late", "-7/3", None, None, None, None, datetime(2025, 1, 10)),
    ]
    settings = dict(found["Season"])
    assert settings["pecking_order_workbook"] == 1
    roles = ["president", "vice_president", "neutral", "vice_asshole", "asshole"]
    assert settings.keys() >= {
        *("name", "edition", "title_set", "point_scheme", "rank_by", "best_nights", "min_deals"),
        *("bot_deals", "tie_break_1", "tie_break_2", "tie_break_3", "planned_rounds"),
        *("deals_per_round", "minutes_per_round", "table_size", "max_tables"),
        *("text_off", "hints_off", "tournament", "seeded_from", "closed", *club.season.switches),
        *(f"{kind}_{role}" for kind in ("title", "points") for role in roles),
    }


def test_it_holds_nothing_that_the_pages_keep_back(club, client):
    organizer = factories.organizer_of(club.league)
    taken_back = give_adjustment(club.season, club.player("C"), 1, actor=organizer, reason="Secret")
    cancel_adjustment(taken_back, actor=organizer, reason="Secret")
    set_ranked(club.season, club.player("Secret"), False, actor=organizer)
    data = client.get(reverse("results-file", args=[club.league.slug, club.season.slug, "xlsx"]))
    text = str(sheets(data.content))
    assert "Late" in text
    tokens = [one.token for one in (*club.players.values(), *club.season.nights.all())]
    assert not [one for one in ("Secret", "Door code", organizer.username, *tokens) if one in text]


def test_the_command_says_what_a_csv_leaves_out(club, tmp_path):
    def said(season, name):
        stream, where = io.StringIO(), {"league": season.league.slug, "season": season.name}
        call_command("export_results", output=tmp_path / name, stderr=stream, **where)
        return stream.getvalue()

    plain = ClubSeason()
    plain.night(1, "ABC")
    assert "adjustments and totals; rules and scoring; unranked" in said(club.season, "a.csv")
    assert said(plain.season, "b.csv") == said(club.season, "a.xlsx") == ""
    call_command("import_results", tmp_path / "a.xlsx", league="new-club", create=True)
    assert table(Season.objects.get(league__slug="new-club", name="Spring")) == table(club.season)


def test_the_page_proposes_the_workbooks_own_season(club, client):
    organizer = Organizer(client)
    organizer.send(exported(club.season))
    organizer.save()
    assert table(organizer.league.seasons.get(name="Spring")) == table(club.season)


def test_a_season_of_totals_alone_and_its_first_file_count_once(db, tmp_path):
    file = tmp_path / "totals.csv"
    file.write_text("player,total\nAnn,12.5\nBob,0\n")
    call_command("import_results", file, league="club", season="2019", create=True)
    season = Season.objects.get()
    copy, _shown = bring_in(exported(season))
    call_command("import_results", file, league="copy", season="2019")
    assert table(copy) == table(season) == [(1, "Ann", 12.5, 0, 0), (2, "Bob", 0, 0, 0)]


def test_a_sit_out_follows_the_scoring_in_the_copy_too(club):
    before = row_counts(*HISTORY)
    copy, _shown = bring_in(exported(club.season))
    for scoring in ({"point_scheme": "places"}, {"rank_by": "above_par"}, {"rank_by": "total"}):
        for season in (copy, club.season):
            update_season(season, actor=None, **scoring)
        assert table(copy) == table(club.season)
    undo_import(ImportBatch.objects.get(), actor=None)
    assert not (copy.league.seasons.exists() or copy.league.players.exists())
    assert row_counts()["SitOut"] == before["SitOut"]


def test_an_untouched_season_takes_the_settings_until_that_is_undone(cup):
    empty = factories.SeasonFactory(min_deals=5)
    factories.NightFactory(season=empty, date=cup.night.date)
    end_tournament(cup.season, actor=None, champion=cup.now.contenders[1])
    before = row_counts(*HISTORY)
    copy, shown = bring_in(exported(cup.season), empty.league.slug, empty.name)
    assert any("takes the workbook’s settings" in note for note in shown["notes"])
    assert (copy, copy.is_closed, bracket(copy)) == (empty, True, bracket(cup.season))
    lost, kept = foresee_undo(ImportBatch.objects.get())
    assert (len(lost.players), kept.players) == (12, [])
    undo_import(ImportBatch.objects.get(), actor=None)
    copy.refresh_from_db()
    assert (copy.min_deals, copy.is_tournament, copy.is_closed) == (5, False, False)
    assert row_counts(*HISTORY) == before


def test_a_season_with_results_keeps_its_settings_and_says_so(club):
    other = ClubSeason(point_scheme="places")
    other.night(2, "BAE")
    copy, shown = bring_in(exported(club.season), other.league.slug, "Spring")
    settings, rows = shown["warnings"]
    assert "point_scheme" in settings
    assert "Unranked 2" in rows
    assert (copy.point_scheme, copy.unranked.count(), copy.adjustments.count()) == ("places", 0, 2)
    foreseen = [(row["rank"], row["player"]) for row in shown["seasons"][0]["standings"]]
    assert foreseen == [row[:2] for row in table(copy)]


def test_a_renamed_season_does_not_come_in_twice(club):
    data = exported(club.season)
    update_season(club.season, actor=None, name="Renamed")
    before = row_counts()
    same, shown = bring_in(data, club.league.slug)
    assert (same, row_counts()) == (club.season, before)
    assert "has deals of “Renamed”" in shown["warnings"][0]


def test_nor_does_one_without_deals_unless_that_is_meant(db):
    club = ClubSeason()
    give_adjustment(club.season, club.player("A"), 3, actor=None, reason="Handicap")
    with refused("may_repeat"):
        bring_in(exported(club.season), club.league.slug, "Summer")
    copy, _shown = bring_in(exported(club.season), club.league.slug, "Summer", repeats="add")
    assert table(copy) == table(club.season)


def test_only_new_adjustments_are_added(club):
    data = exported(club.season)
    cancel_adjustment(club.season.adjustments.last(), actor=None, reason="Was on time")
    assert not bring_in(data, club.league.slug)[1]["gains"]
    _same, shown = bring_in(edited(data, "Adjustments", "D3", 5)[0], club.league.slug)
    assert not shown["gains"]
    assert "Adjustments 3" in shown["warnings"][0]
    _same, shown = bring_in(edited(data, "Adjustments", "C3", "Rude")[0], club.league.slug)
    assert (shown["gains"], shown["new_deals"], shown["new_totals"]) == (True, 0, 1)
    assert club.season.adjustments.filter(is_cancelled=False).count() == 2


def test_a_later_workbook_of_a_tournament_adds_what_followed(cup):
    copy, _shown = bring_in(exported(cup.season))
    half_way = bracket(copy), row_counts(*HISTORY)["Stage"]
    cup.record(cup.seating()[1])
    (final,) = cup.draw()
    cup.start()
    end_tournament(cup.season, actor=None, champion=cup.players[final[2]].pk)
    copy, shown = bring_in(exported(cup.season))
    assert (shown["warnings"], bracket(copy)) == ([], bracket(cup.season))
    undo_import(ImportBatch.objects.latest("pk"), actor=None)
    assert (bracket(copy), row_counts()["Stage"]) == half_way


def test_a_tournament_plays_on_in_its_new_league(cup):
    copy, _shown = bring_in(exported(cup.season))
    night = reopen_night(copy.nights.get(), actor=None)
    waiting = night.rounds.last().tables.get(number=2)
    order = cup.seating()[1]
    factories.record(waiting, [copy.league.players.get(name=f"P{one:02}") for one in order])
    cup.record(order)
    for season in (copy, cup.season):
        last = season.league.players.get(name=f"P{order[-1]:02}")
        give_adjustment(season, last, 9, actor=None, reason="Counts in the knockout")
    assert bracket(copy) == bracket(cup.season)


def test_a_final_that_ran_out_of_time_keeps_its_champion(db):
    cup = Cup(4).choose(1, 4, knockout_deals=3)
    update_night(cup.night, actor=None, minutes_per_round=30)
    cup.play([1, 2, 3, 4])
    cup.play([2, 1, 3, 4])
    cup.night.rounds.update(timer_started_at=datetime(2020, 1, 1, tzinfo=UTC))
    data = exported(end_tournament(cup.season, actor=None))
    assert table(bring_in(data)[0])[0][:2] == (1, "P02")
    assert bring_in(data, cup.league.slug)[1]["warnings"] == []


def test_a_play_off_needs_its_season_only_until_the_cut(db):
    source = factories.SeasonFactory(name="Spring")
    players = factories.players_named(source.league, [f"P{one:02}" for one in range(1, 7)])
    for points, player in enumerate(players, 1):
        give_adjustment(source, player, Fraction(points, 3), actor=None, reason="Form")
    cup = Cup(league=source.league, seeded_from=source).choose(0, 4, carries_points=True)
    assert "Import that first" in bring_in(exported(cup.season), "alone")[1]["warnings"][0]
    both = [bring_in(exported(season), "both")[0] for season in (source, cup.season)]
    assert both[1].seeded_from == both[0]

    attendance.check_in(cup.night, players, actor=None)
    (final,) = cup.draw()
    cup.start()
    cup.record(final[::-1])
    copy, _shown = bring_in(exported(cup.season))
    assert (bracket(copy), Tournament(copy).flags) == (bracket(cup.season), [])


def test_a_newer_workbook_is_refused(club):
    data, _cell = edited(exported(club.season), "Season", "pecking_order_workbook", 2)
    with refused("newer_workbook"):
        bring_in(data)


def test_a_switch_that_a_workbook_does_not_list_is_its_editions(db):
    data = exported(factories.SeasonFactory(edition="poker", switches={}, table_size=4))
    row = edited(data, "Season", "trick", None)[1][1:]
    data = edited(edited(data, "Season", f"A{row}", None)[0], "Season", f"B{row}", None)[0]
    assert bring_in(data)[0].switches["trick"] == "pass_binds"


@pytest.mark.parametrize("card", [None, "7S"])
def test_house_rules_and_the_note_come_back(db, card):
    switches = {"opening_card": card, "exchange": "none", "equal": "skips", "runs": False}
    note = "=Loser shuffles.\n\nNo  phones."
    season = factories.SeasonFactory(edition="daifugo", switches=switches, note=note)
    assert bring_in(exported(season))[0].settings() == season.settings()


BAD_CELLS = [
    ("Season", "pecking_order_workbook", "one", "version"),
    ("Season", "name", "A\u202eB", "control character"),
    ("Season", "edition", "chess", "valid choice"),
    ("Season", "jokers", 99, "less than or equal"),
    ("Season", "opening_card", "JK", "valid choice"),
    ("Season", "social", "maybe", "yes, no"),
    ("Season", "points_president", "1/0", "not a number of points"),
    ("Season", "points_president", 5000, "less than or equal"),
    ("Season", "points_president", None, "Fill in all five"),
    ("Season", "tie_break_2", "presidencies", "at most once"),
    ("Stages", "A1", "step", "headed “stage”"),
    ("Stages", "B4", "knockout", "the final last"),
    ("Stages", "F3", 0, "needs a table"),
    ("Nights", "A2", "soon", "not a date"),
    ("Nights", "C2", "A\u202eB", "control character"),
    ("Nights", "D2", "no", "says otherwise"),
    ("Rounds", "D3", 7, "“Stages” has no row"),
    ("Rounds", "D3", 3, "stage before"),
    ("Rounds", "E2", -1, "whole number"),
    ("Adjustments", "A2", None, "cannot be empty"),
    ("Adjustments", "A2", "A\u202eB", "control character"),
    ("Adjustments", "C2", "x" * 1001, "at most 1000"),
    ("Adjustments", "D2", 0, "changes nothing"),
    ("Adjustments", "D2", "1e99", "not a number of points"),
    ("Adjustments", "E2", "2020-01-01", "“Nights” has no row"),
    ("Seats", "G2", "x", "whole number"),
    ("Entrants", "A2", 1, "follows a cut"),
]


def test_a_bad_cell_is_named_and_nothing_is_saved(cup):
    data = exported(cup.season)
    for sheet, where, value, cause in BAD_CELLS:
        changed, cell = edited(data, sheet, where, value)
        with pytest.raises(BadFile, match=rf"“{sheet}”, row \d+, cell {cell}: .*{cause}"):
            bring_in(changed, leaves_out_errors=True)
    assert League.objects.count() == 1
