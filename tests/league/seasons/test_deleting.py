"""What has no results can go, and a whole league after its name is typed."""

from datetime import date

import pytest
from django.apps import apps

from league.deals.services.adjustments import give_adjustment
from league.deals.services.corrections import void_deal
from league.models import AuditEntry, Deal, League, Night, Season, User
from league.seasons.services.deleting import delete_league
from league.seating.services.attendance import check_in
from league.tournaments.services.set_up import create_tournament
from tests import factories
from tests.access.world import build_world
from tests.refusals import refused

DAY = date(2026, 2, 22)


def test_a_night_with_seats_and_no_deal_goes(club):
    night = club.season("Winter", ahead=[DAY]).nights.get()
    check_in(night, club.players, actor=None)
    factories.start_tables(night, club.players)
    assert "is deleted" in club.post("night-delete", night).text
    assert not Night.objects.exists()
    assert AuditEntry.objects.filter(action="night.delete").count() == 1


def test_a_night_and_its_season_stay_until_their_deals_are_void(club):
    season = club.season("Winter", played=[DAY])
    for name, row in [("night-delete", season.nights.get()), ("season-delete", season)]:
        assert "It has deals" in club.get(name, row).text
        assert "It has deals" in club.post(name, row).text
    void_deal(Deal.objects.get(), actor=None, reason="Only a trial")
    assert "Winter is deleted" in club.post("season-delete", season).text
    assert club.post("season-delete", season).status_code == 200  # A second tap.
    assert not Season.objects.exists()


def test_points_keep_a_season(club):
    season = club.season("Winter")
    give_adjustment(season, club.players[0], 3, actor=None, reason="Brought cake")
    assert "It has points" in club.post("season-delete", season).text


def test_a_play_off_keeps_its_season_and_can_go_itself(club):
    season = club.season("Winter")
    cup = create_tournament(club.league, "Finals", DAY, actor=None, seeded_from=season).season
    assert "“Finals” is seeded from it" in club.post("season-delete", season).text
    club.post("season-delete", cup)
    club.post("season-delete", season)
    assert not Season.objects.exists()


def test_an_entry_for_a_deleted_night_is_refused_by_name(club):
    night = club.season("Winter", ahead=[DAY]).nights.get()
    (table,) = factories.start_tables(night, club.players)
    club.post("night-delete", night)
    with refused("night_gone"):
        factories.submit(table, club.players, number=1)


@pytest.mark.parametrize(("typed", "left"), [("", 1), ("The Club", 1), (" the o’neil club", 0)])
def test_a_league_goes_only_once_its_name_is_typed(club, typed, left):
    season = club.season("Winter", played=[DAY])
    assert f"{season.slug}/results.xlsx" in club.get("league-delete").text
    club.post("league-delete", name=typed)
    assert League.objects.count() == Deal.objects.count() == left
    assert User.objects.filter(pk=club.organizer.pk).exists()


def test_nothing_of_a_league_in_full_use_is_left(db):
    build_world()
    for league in League.objects.all():
        delete_league(league, league.name)
    models = apps.get_app_config("league").get_models()
    assert {model.__name__ for model in models if model.objects.exists()} <= {"User", "ApiToken"}
