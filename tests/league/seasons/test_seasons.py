import pytest

from engine import Rules
from league.models import AuditEntry, Night, Season
from league.seasons.services.seasons import (
    close_season,
    create_season,
    reopen_season,
    update_season,
)
from tests.factories import LeagueFactory, NightFactory, SeasonFactory, players_named, start_tables
from tests.refusals import refused

pytestmark = pytest.mark.django_db


def test_a_new_season_copies_the_last_one_even_if_that_is_closed():
    league = LeagueFactory()
    create_season(league, "Winter", actor=None)
    last = create_season(
        league, "Spring", actor=None, edition="poker", switches={"must_play": True}, max_tables=3
    )
    close_season(last, actor=None)
    season = create_season(league, "Summer", actor=None)
    assert season.settings() == last.settings()
    assert season.rules == Rules.preset("poker", must_play=True)
    assert not season.is_closed


def test_a_new_edition_brings_its_switches_and_a_table_size_that_fits():
    season = update_season(SeasonFactory(), actor=None, switches={"must_play": True})
    season = update_season(season, actor=None, edition="poker")
    assert (season.rules, season.table_size) == (Rules.preset("poker"), 4)


def test_a_change_is_logged_and_asks_for_new_standings():
    season = update_season(SeasonFactory(), actor=None, point_scheme="places")
    entry = AuditEntry.objects.get(action="season.update")
    assert (entry.before, entry.after) == ({"point_scheme": "roles"}, {"point_scheme": "places"})
    assert season.standings_are_behind


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"name": " WINTER"}, "season_name_taken"),
        ({"name": ""}, "invalid"),
        ({"planned_rounds": 0}, "invalid"),
        ({"edition": "tarot"}, "bad_rules"),
        ({"switches": {"five_card_hands": True}}, "bad_rules"),
        ({"title_set": "own", "own_titles": list("ABCD")}, "bad_titles"),
        ({"title_set": "own", "own_titles": list("ABCDa")}, "bad_titles"),
        ({"tie_breaks": ["height"]}, "bad_tie_breaks"),
    ],
)
def test_bad_settings_change_nothing(given, code):
    season = SeasonFactory(league=SeasonFactory(name="Winter").league)
    before = list(Season.objects.values())
    with refused(code):
        update_season(season, actor=None, max_tables=2, **given)
    assert list(Season.objects.values()) == before


def test_closing_ends_the_night_under_way_and_freezes_the_settings():
    night = NightFactory()
    start_tables(night, players_named(night.season.league, "ABC"))
    close_season(night.season, actor=None)
    assert Night.objects.get().status == Night.Status.CLOSED
    with refused("season_closed"):
        update_season(night.season, actor=None, point_scheme="places")


def test_reopening_needs_a_closed_season_and_a_reason():
    season = SeasonFactory()
    with refused("season_open"):
        reopen_season(season, actor=None, reason="A late result")
    close_season(season, actor=None)
    with refused("reason_needed"):
        reopen_season(season, actor=None, reason=" ")
    assert not reopen_season(season, actor=None, reason="A late result").is_closed
    assert AuditEntry.objects.get(action="season.reopen").reason == "A late result"
