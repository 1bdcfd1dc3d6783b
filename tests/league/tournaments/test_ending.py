"""A tournament has a champion only if its final was played out, or the organizer names one."""

import datetime
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from league import migrations
from league.corrections.services.merging import merge_players
from league.models import AuditEntry, League, NamedChampion, Round, Season
from league.ratings.records import podiums
from league.schedule.services import nights
from league.seasons.services import seasons
from league.seasons.services.deleting import delete_league
from league.seating.services import attendance, seats
from league.spreadsheets.exporting.listings import standings_listing
from league.standings.recap import night_recap
from league.standings.services import refresh_standings
from league.tournaments.services.ending import end_tournament
from tests import factories
from tests.cup import Cup, qualified_cup
from tests.league.seasons.test_life import seen_on
from tests.refusals import refused

pytestmark = pytest.mark.django_db


def in_qualifying():
    return qualified_cup()


def in_the_final():
    """After the first of its three deals."""
    cup = Cup(8).choose(1, 4, knockout_deals=3)
    cup.play([1, 3, 5, 7], [2, 4, 6, 8])
    cup.draw()
    cup.start()
    cup.record([1, 2, 3, 4])
    return cup


def champions(cup):
    return [cup.named(p.pk for p in podium.champions) for podium in podiums(cup.league)]


def crowned_anywhere(client, cup):
    """Where P01, who leads, is shown as the winner."""
    refresh_standings(cup.season.pk)
    league, season = cup.league.slug, cup.season.slug

    def page(path):
        response = client.get(path)
        assert response.status_code == 200
        return response

    def leads(path):
        return page(f"/api/v1/leagues/{league}/{path}/standings/").json()["standings"][0]["rank"]

    places = {
        "bracket": "Podium" in page(reverse("tournament-bracket", args=[league, season])).text,
        "season": "Podium" in page(cup.season.get_absolute_url()).text,
        "front": 'class="leader"' in page(cup.league.get_absolute_url()).text,
        "records": "title-won" in page(reverse("league-records", args=[league])).text,
        "player": "♛ Champion" in page(cup.players[1].get_absolute_url()).text,
        "recap": "P01, with" in night_recap(cup.night).text(""),
        "export": next(iter(standings_listing(cup.season).groups))[0][0] == 1,
        "season api": leads(f"seasons/{season}"),
        "night api": leads(f"nights/{cup.night_id}"),
    }
    return set(map(bool, places.values())), places


def finish_url(cup):
    return reverse("tournament-finish", args=[cup.league.slug, cup.season.slug])


@pytest.mark.parametrize("stopped", [in_qualifying, in_the_final])
def test_closed_early_it_has_no_champion_until_one_is_named(client, stopped):
    cup = stopped()
    client.force_login(factories.organizer_of(cup.league))
    refresh_standings(cup.season.pk)
    settings = reverse("season-settings", args=[cup.league.slug, cup.season.slug])
    assert "ends with no champion unless you name one" in client.get(settings).text

    page = client.post(finish_url(cup), {"champion": ""}, follow=True)
    assert "it has no champion and no placings" in page.text
    # The stored table is still that of the open tournament.
    assert champions(cup) == []
    assert "♛ Champion" not in client.get(cup.players[1].get_absolute_url()).text
    verdicts, places = crowned_anywhere(client, cup)
    assert verdicts == {False}, places
    assert "provisional" not in client.get(cup.season.get_absolute_url()).text

    seasons.reopen_season(cup.season, actor=None, reason="We agreed on a winner")
    page = client.post(finish_url(cup), {"champion": cup.players[1].pk}, follow=True)
    assert "The organizer gave P01 the title." in page.text
    verdicts, places = crowned_anywhere(client, cup)
    assert verdicts == {True}, places


def test_ending_asks_again_about_a_night_scheduled_meanwhile(client):
    cup = in_the_final()
    client.force_login(factories.organizer_of(cup.league))
    sent = {"champion": cup.players[1].pk, "seen": seen_on(client.get(finish_url(cup)))}
    factories.NightFactory(season=cup.season, date=cup.league.today() + datetime.timedelta(days=7))
    again = client.post(finish_url(cup), sent, follow=True)
    assert "changed meanwhile" in again.text
    assert "Its night ahead will be cancelled" in again.text
    assert not (Season.objects.get().is_closed or NamedChampion.objects.exists())
    client.post(finish_url(cup), sent | {"seen": seen_on(again)})
    assert champions(cup) == [[1]]


def test_the_named_champion_goes_first_until_it_is_reopened():
    cup = in_the_final()
    end_tournament(cup.season, actor=None, champion=cup.players[3].pk)
    assert (cup.placings()[:4], champions(cup)) == ([[3], [1], [2], [4]], [[3]])
    seasons.reopen_season(cup.season, actor=None, reason="We play on")
    assert (cup.placings()[0], champions(cup)) == ([1], [])
    seasons.close_season(cup.season, actor=None)
    assert champions(cup) == []


def test_a_night_closed_in_the_final_offers_no_crown_and_can_play_on(client):
    cup = in_the_final()
    client.force_login(factories.organizer_of(cup.league))
    page = client.post(reverse("night-close", args=[cup.league.slug, cup.night_id]), follow=True)
    assert "The final was not played out" in page.text
    assert "Crown the champion" not in page.text
    assert night_recap(cup.night).highlights[0].label == "Leading"
    # As from a page that was opened before a deal was voided.
    assert "unless you name one" in client.post(finish_url(cup)).text
    assert not cup.season.is_closed

    nights.reopen_night(cup.night, actor=None)
    cup.record([2, 1, 3, 4], [2, 1, 3, 4])
    client.post(finish_url(cup))
    assert champions(cup) == [[2]]
    assert night_recap(cup.night).highlights[0].label == "Winner"


def test_a_final_that_everybody_left_is_not_played_out():
    cup = in_the_final()
    for player in cup.those(1, 2, 3, 4):
        attendance.check_out(cup.night, player, actor=None)
    seasons.close_season(cup.season, actor=None)
    assert champions(cup) == []


def test_a_deal_added_to_the_final_need_not_be_played():
    cup = in_the_final()
    deal, _ = cup.record([1, 2, 3, 4], [1, 2, 3, 4])
    seats.extend_table(deal.table, actor=None)
    with refused("final_played"):
        end_tournament(cup.season, actor=None, champion=cup.players[2].pk)
    end_tournament(cup.season, actor=None)
    assert champions(cup) == [[1]]


@pytest.mark.parametrize(("closed_after", "won"), [(31, [[1]]), (10, [])])
def test_a_timed_final_is_played_out_if_its_time_ran_out_first(closed_after, won):
    cup = in_the_final()
    nights.update_night(cup.night, actor=None, minutes_per_round=30)
    seasons.close_season(cup.season, actor=None)
    began = timezone.now() - datetime.timedelta(days=1)
    Round.objects.update(timer_started_at=began)
    closed = began + datetime.timedelta(minutes=closed_after)
    AuditEntry.objects.filter(action="night.close").update(created_at=closed)
    assert champions(cup) == won


def test_only_somebody_who_is_still_in_can_be_named(client):
    cup = in_the_final()
    cup.withdraw(2)
    seasons.set_ranked(cup.season, cup.players[3], False, actor=None)
    for number in (2, 3, 8):
        with refused("no_contender"):
            end_tournament(cup.season, actor=None, champion=cup.players[number].pk)
    client.force_login(factories.organizer_of(cup.league))
    page = client.post(finish_url(cup), {"champion": "²"}, follow=True)
    assert "Choose a player from the list." in page.text
    assert not cup.season.is_closed


def test_a_named_champion_follows_a_merge_and_goes_with_the_league():
    cup = in_the_final()
    end_tournament(cup.season, actor=None, champion=cup.players[3].pk)
    kept = factories.PlayerFactory(league=cup.league)
    merge_players(cup.players[3], kept, actor=None, reason="One person")
    assert podiums(cup.league)[0].champions == [kept]
    delete_league(cup.league, cup.league.name)
    assert not League.objects.exists()


def test_an_upgrade_ranks_again_only_the_tournaments_that_were_cut_short():
    finished, stopped, running = in_the_final(), in_the_final(), in_the_final()
    finished.record([1, 2, 3, 4], [1, 2, 3, 4])
    for cup in (finished, stopped):
        seasons.close_season(cup.season, actor=None)
    for cup in (finished, stopped, running):
        refresh_standings(cup.season.pk)
    migration = next(
        import_module(f"league.migrations.{path.stem}")
        for path in Path(migrations.__file__).parent.glob("*_named_champions.py")
    )
    migration.rank_unfinished_tournaments_again(apps, SimpleNamespace(connection=connection))
    assert list(Season.objects.with_standings_behind()) == [stopped.season]
