"""Players who have withdrawn, and those who play without a rank."""

import pytest
from django.urls import reverse

from league.deals.selectors.score_sheet import candidates
from league.nights.services.walk_ins import check_in_by_name
from league.ratings.records import podiums
from league.schedule.services import nights
from league.seasons.services import seasons
from league.seating.selectors.tables import playing_round, present_players
from league.seating.services import attendance, reseating, rounds, seats
from league.standings.selectors.lines import stored_lines
from league.standings.services import refresh_standings
from league.tournaments.services.ties_and_withdrawals import reinstate
from tests import factories
from tests.api.caller import Caller
from tests.cup import Cup, qualified_cup
from tests.refusals import refused

pytestmark = pytest.mark.django_db


@pytest.fixture
def without_five():
    cup = Cup(8).choose(2, 4)
    cup.play([1, 3, 5, 7], [2, 4, 6, 8])
    cup.withdraw(5)
    return cup


def unrank(season, player, is_ranked=False):
    seasons.set_ranked(season, player, is_ranked, actor=None)


def ranks(cup):
    refresh_standings(cup.season.pk)
    return {cup.numbers[line.player_id]: line.rank for line in stored_lines(cup.season)}


@pytest.mark.parametrize(
    "come_back",
    [
        lambda cup, who, table: attendance.check_in(cup.night, [who], actor=None),
        lambda cup, who, table: check_in_by_name(
            cup.night, [who.name], actor=None, confirmed=[who.pk]
        ),
        lambda cup, who, table: seats.join_table(table, who, actor=None),
        lambda cup, who, table: seats.stand_in(table, cup.players[1], who, actor=None),
        lambda cup, who, table: reseating.swap_in(table, cup.players[1], who, actor=None),
        lambda cup, who, table: rounds.seat_round(
            cup.night, actor=None, tables=[[p.pk for p in cup.those(1, 2, 5)]]
        ),
    ],
    ids=["check in", "walk in", "join", "stand in", "swap", "by hand"],
)
def test_a_withdrawn_player_comes_back_only_once_that_is_undone(without_five, come_back):
    cup, who = without_five, without_five.players[5]
    table = playing_round(cup.night).tables.first()
    with refused("withdrawn"):
        come_back(cup, who, table)
    assert who not in present_players(cup.night)
    assert who.pk not in [one.id for one in candidates(table)]
    reinstate(cup.season, who, actor=None)
    come_back(cup, who, table)
    assert who in present_players(cup.night)


def test_the_door_the_control_page_and_the_api_say_so(client, without_five):
    cup, who = without_five, without_five.players[5]
    door = reverse("night-door", args=[cup.night.token])
    assert "P05 has withdrawn from Cup." in client.post(door, {"player": who.pk}, follow=True).text
    organizer = factories.organizer_of(cup.league)
    path = f"/api/v1/leagues/{cup.league.slug}/nights/{cup.night_id}/check-ins/{who.pk}/"
    reply = Caller(organizer).put(path)
    assert reply.json()["code"] == "withdrawn"
    client.force_login(organizer)
    page = client.get(reverse("night-run", args=[cup.league.slug, cup.night_id]))
    assert "P05 <small>withdrew</small>" in page.text


def test_whoever_withdrew_while_a_night_was_closed_has_no_seat_when_it_reopens():
    cup = Cup(4).choose(1, 4)
    cup.draw()
    nights.close_night(cup.night, actor=None)
    cup.withdraw(2)
    nights.reopen_night(cup.night, actor=None)
    assert sorted(*cup.seating()) == [1, 3, 4]


def test_a_stored_draft_does_not_start_with_a_withdrawn_player():
    cup = Cup(4).choose(1, 4)
    cup.draw()
    cup.season.withdrawals.create(player=cup.players[2])
    with refused("withdrawn"):
        cup.start()


def test_a_withdrawn_player_may_join_a_friendly(without_five):
    friendly = factories.NightFactory(season=without_five.season, counts=False)
    factories.start_tables(friendly, without_five.those(5, 6, 7))
    assert without_five.players[5] in present_players(friendly)


def test_an_unranked_player_passes_no_cut_and_the_others_close_up(client):
    cup = qualified_cup()
    unrank(cup.season, cup.players[1])
    assert list(ranks(cup).items()) == [*((n, n - 1) for n in range(2, 13)), (1, None)]
    assert cup.draw() == [[2, 5, 6, 9], [3, 4, 7, 8]]
    client.force_login(factories.organizer_of(cup.league))
    page = client.get(reverse("tournament-bracket", args=[cup.league.slug, cup.season.slug]))
    assert '<bdi>P01</bdi> <small class="muted">not ranked' in page.text

    cup.start()
    unrank(cup.season, cup.players[1], is_ranked=True)
    assert cup.flags() == []
    assert ranks(cup)[1] == 9


def test_unranked_after_a_cut_a_player_flags_nothing_and_goes_no_further():
    cup = qualified_cup()
    cup.play([1, 4, 5, 8], [2, 3, 6, 7])
    unrank(cup.season, cup.players[1])
    assert cup.flags() == []
    assert sorted(*cup.draw()) == [2, 3, 4, 5]
    cup.start()
    cup.record([2, 3, 4, 5])
    unrank(cup.season, cup.players[2])
    seasons.close_season(cup.season, actor=None)
    assert cup.flags() == []
    assert podiums(cup.league)[0].champions == cup.those(3)
    assert [ranks(cup)[number] for number in (1, 2, 3, 4, 5)] == [None, None, 1, 2, 3]


@pytest.fixture
def play_off():
    night = factories.NightFactory(season__point_scheme="places")
    players = factories.players_named(night.season.league, [f"P{n}" for n in range(1, 7)])
    factories.record(*factories.start_tables(night, players), players)
    return Cup(league=night.season.league, seeded_from=night.season).choose(0, 4)


def test_a_play_off_leaves_out_the_unranked_of_either_season(play_off):
    cup = play_off
    unrank(cup.season.seeded_from, cup.players[1])
    unrank(cup.season, cup.players[3])
    assert cup.draw() == [[2, 4, 5, 6]]


def test_a_host_seated_by_hand_plays_without_a_placing(play_off):
    cup = play_off
    unrank(cup.season.seeded_from, cup.players[1])
    cup.play([1, 2, 3, 4, 5])
    assert (cup.flags(), ranks(cup)) == ([], {2: 1, 3: 2, 4: 3, 5: 4, 1: None})


def test_the_leagues_unranked_lose_their_placing_only_while_the_play_off_is_open(play_off):
    cup = play_off
    cup.play([1, 2, 3, 4])
    assert ranks(cup)[1] == 1
    unrank(cup.season.seeded_from, cup.players[1])
    assert ranks(cup) == {2: 1, 3: 2, 4: 3, 1: None}
    seasons.close_season(cup.season, actor=None)
    unrank(cup.season.seeded_from, cup.players[2])
    assert (cup.flags(), cup.placings()) == ([], [[2], [3], [4]])
