"""What players read: the league, season, night and player pages."""

import datetime
import re
from fractions import Fraction

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from league.core.access import remember_link
from league.deals.services import adjustments, corrections
from league.models import Night
from league.schedule.services import nights
from league.seasons.services import seasons
from league.standings.services import refresh_standings
from tests import factories
from tests.access.world import build_world


@pytest.fixture
def world(db):
    """A, B, C, D finished in that order: 4, 3, 1 and 0 points."""
    world = build_world()
    refresh_standings(world.season.pk)
    return world


def read(client, thing, **query):
    response = client.get(thing.get_absolute_url(), query)
    assert response.status_code == 200
    return response.text


def words(html):
    return " ".join(strip_tags(html).replace("&nbsp;", " ").split())


def table_rows(html):
    bodies = "".join(re.findall(r"<tbody>.*?</tbody>", html, re.S))
    return [words(row) for row in re.findall(r"<tr.*?</tr>", bodies, re.S)]


def adjust(world, player, points, reason="Late", **where):
    return adjustments.give_adjustment(
        world.season, player, points, actor=None, reason=reason, **where
    )


def pages_of(world):
    return [world.league, world.season, world.night, world.players[0]]


def test_standings_say_what_broke_each_tie(client, world):
    for player, points in zip(world.players[1:], (1, 3, 4), strict=True):
        adjust(world, player, points)
    refresh_standings(world.season.pk)
    assert table_rows(read(client, world.season)) == [
        "1 A ahead on presidencies 4 1 1 0",
        "2 B ahead head to head 4 1 0 0",
        "3 C ahead on fewer last places 4 1 0 0",
        "4 D 4 1 0 1",
    ]


def test_players_still_level_share_a_rank(client, world):
    adjust(world, world.players[1], 1)
    seasons.update_season(world.season, actor=None, tie_breaks=[])
    refresh_standings(world.season.pk)
    assert table_rows(read(client, world.season))[:3] == [
        "1= A 4 1 1 0",
        "1= B 4 1 0 0",
        "3 C 1 1 0 0",
    ]


def test_a_gap_that_rounding_would_hide_is_shown(client, world):
    adjust(world, world.players[1], Fraction(1001, 1000))
    refresh_standings(world.season.pk)
    assert table_rows(read(client, world.season))[:2] == ["1 B 4.001 1 0 0", "2 A 4 1 1 0"]


def test_a_night_ranks_itself_without_void_deals_or_other_adjustments(client, world):
    a, b, c, d = world.players
    corrections.void_deal(factories.record(world.table, [d, c, b, a]), actor=None, reason="Twice")
    adjust(world, d, 2, "Brought cake", night=world.night)
    adjust(world, c, 50, "Between nights")
    cancelled = adjust(world, b, 9, "Mistaken", night=world.night)
    adjustments.cancel_adjustment(cancelled, actor=None, reason="Sorry")
    page = read(client, world.night)
    assert table_rows(page) == ["1 A 4 1 1 0", "2 B 3 1 0 0", "3 D 2 1 0 1", "4 C 1 1 0 0"]
    assert "+2 D: Brought cake" in words(page)
    assert "Deal 1 ABCD" in words(page)
    assert not re.search("DCBA|Between nights|Mistaken", words(page))


def test_a_players_results_come_latest_first_in_pages(client, world, monkeypatch):
    monkeypatch.setattr("league.players.views.player_page.RESULTS_PER_PAGE", 2)
    a, b, c, d = world.players
    factories.record(world.table, [b, a, c, d])
    corrections.void_deal(factories.record(world.table, [b, c, a, d]), actor=None, reason="No")
    factories.record(world.table, [b, c, d, a])
    assert table_rows(read(client, a, page="nonsense")) == [
        "Deal 3 Round 1 4 of 4 ▼ Asshole 0",
        "Deal 2 Round 1 2 of 4 ★ Vice-President 3",
    ]
    assert table_rows(read(client, a, page=10**30)) == ["Deal 1 Round 1 1 of 4 ♛ President 4"]


def test_a_merged_player_leads_to_the_one_that_remains(client, world):
    former = factories.PlayerFactory(league=world.league, merged_into=world.players[0])
    assert client.get(former.get_absolute_url()).url == world.players[0].get_absolute_url()


def test_the_league_shows_the_running_night_else_the_next(client, world):
    today = world.league.today()
    for days, place in [(-3, "Missed"), (14, "Later"), (7, "Sooner")]:
        day = today + datetime.timedelta(days)
        factories.NightFactory(season=world.season, date=day, place=place)
    factories.NightFactory(season=world.season, date=today, status=Night.Status.CANCELLED)
    assert "Under way Thursday 15 January 2026" in words(read(client, world.league))
    nights.close_night(world.night, actor=None)
    assert re.search(r"Next night [\w ]+ Sooner", words(read(client, world.league)))


def test_the_league_leads_with_its_open_season(client, world):
    seasons.close_season(factories.SeasonFactory(league=world.league), actor=None)
    assert table_rows(read(client, world.league))[0] == "1 A 4 1 1 0"


def test_only_organizers_see_the_next_actions(client, world):
    slug = world.league.slug
    actions = [
        (world.league, reverse("season-new", args=[slug])),
        (world.season, reverse("season-settings", args=[slug, world.season.slug])),
        (world.season, reverse("night-new", args=[slug, world.season.slug])),
        (world.night, reverse("night-run", args=[slug, world.night.pk])),
        (world.night, reverse("table", args=[slug, world.table.pk])),
    ]
    for user, sees in [(world.member, False), (world.organizer, True)]:
        client.force_login(user)
        assert {f'href="{url}"' in read(client, page) for page, url in actions} == {sees}


def test_a_private_link_marks_its_player_and_offers_their_table(client, world):
    session = client.session
    remember_link(session, world.players[1])
    session.save()
    page = read(client, world.night)
    assert table_rows(page)[1] == "2 B You 3 1 0 0"
    assert reverse("table", args=[world.league.slug, world.table.pk]) in page


def test_empty_pages_say_what_comes_next(client, db):
    league = factories.LeagueFactory()
    client.force_login(factories.organizer_of(league))
    assert "Start the first season" in read(client, league)
    season = factories.SeasonFactory(league=league)
    assert "Schedule a night" in read(client, season)
    assert "No deal yet" in read(client, factories.NightFactory(season=season))
    assert "No deal yet" in read(client, factories.PlayerFactory(league=league))


def test_markup_in_any_name_stays_text(client, world):
    markup = "<b>A</b>"
    for thing in pages_of(world):
        type(thing).objects.filter(pk=thing.pk).update(name=markup)
    Night.objects.update(place=markup)
    world.night.rounds.get().tables.update(name=markup)
    adjust(world, world.players[0], 1, markup, night=world.night)
    client.force_login(world.organizer)
    for thing in pages_of(world):
        page = read(client, thing)
        assert "&lt;b&gt;A&lt;/b&gt;" in page
        assert "<b>" not in page
        assert "&amp;lt;" not in page


def test_one_leagues_address_shows_nothing_of_another(client, world):
    other = factories.LeagueFactory().slug
    for name, part in [
        ("season", world.season.slug),
        ("night", world.night.pk),
        ("player", world.players[0].pk),
        ("night", 10**30),
        ("player", 10**30),
    ]:
        assert client.get(reverse(name, args=[other, part])).status_code == 404


def test_queries_do_not_grow_with_the_league(client, world):
    def queries(thing):
        with CaptureQueriesContext(connection) as made:
            read(client, thing)
        return len(made)

    client.force_login(world.organizer)
    adjust(world, world.players[0], 1, night=world.night)
    few = [queries(thing) for thing in pages_of(world)]
    more = factories.players_named(world.league, "EFGH")
    earlier = factories.NightFactory(season__league=world.league)
    for night in (world.night, factories.NightFactory(season=world.season), earlier):
        tables = factories.start_tables(night, world.players, more)
        for table, order in zip(tables, (world.players, more), strict=True):
            factories.record(table, order)
            adjustments.give_adjustment(
                night.season, order[0], 1, actor=None, reason="Cake", night=night
            )
        refresh_standings(night.season_id)
    assert [queries(thing) for thing in pages_of(world)] == few
