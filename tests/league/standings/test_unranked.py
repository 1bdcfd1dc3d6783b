"""Players who are listed without a rank."""

import pytest
from django.urls import reverse

from league.ratings.services import refresh_ratings
from league.seasons.services.seasons import set_ranked
from league.standings.selectors.rows import season_rows
from tests import factories
from tests.club_season import ClubSeason


@pytest.fixture
def club(db):
    club = ClubSeason()
    club.night(2, "ABCD ABCD")
    return club


def table(club):
    club.refresh()
    return [(row.line.rank, row.player.name, row.line.score) for row in season_rows(club.season)]


def test_the_ranks_close_up_and_everybody_keeps_their_points(client, club):
    before, host = table(club), club.player("A")
    client.force_login(factories.organizer_of(club.league))
    url = reverse("season-ranks", args=[club.league.slug, club.season.slug])
    for _ in range(2):
        client.post(url, {"player": host.pk})
    assert table(club) == [(1, "B", 6), (2, "C", 2), (3, "D", 0), (None, "A", 8)]
    page = client.get(club.season.get_absolute_url()).text
    assert "not ranked" in page
    assert "provisional" not in page
    client.post(url, {"rank": host.pk})
    assert table(club) == before


def test_a_player_of_another_league_is_refused(client, club):
    client.force_login(factories.organizer_of(club.league))
    url = reverse("season-ranks", args=[club.league.slug, club.season.slug])
    page = client.post(url, {"player": factories.PlayerFactory().pk}, follow=True)
    assert "Choose a player" in page.text


def test_an_unranked_player_is_on_no_podium(client, club):
    set_ranked(club.season, club.player("A"), False, actor=None)
    client.force_login(factories.organizer_of(club.league))
    client.post(reverse("season-close", args=[club.league.slug, club.season.slug]))
    club.refresh()
    page = client.get(club.season.get_absolute_url()).text
    podium = page.partition('class="podium"')[2].partition("</ol>")[0]
    assert [name for name in "ABCD" if f">{name}<" in podium] == ["B", "C", "D"]


def test_a_shared_rank_names_whom_it_is_ahead_of(db):
    club = ClubSeason()
    club.night(2, "AEF", "BEF", "ECF ECF")
    notes = [(row.player.name, row.tie_note) for row in season_rows(club.season)]
    assert ("B", "ahead of C on presidencies") in notes


def test_retired_and_long_absent_players_are_rated_apart(client, db):
    club = ClubSeason()
    long_ago = club.night(2, "ABC ABC ABC ABC")
    club.season.nights.filter(pk=long_ago.pk).update(date="2015-01-02")
    club.night(9, "DBC DBC DBC")
    club.league.players.filter(name="D").update(is_retired=True)
    refresh_ratings(club.league.pk)
    listed = client.get(reverse("league-ratings", args=[club.league.slug])).context["ratings"]
    assert [rating.is_former for rating in listed] == [False, False, True, True]
    assert [rating.player.name for rating in listed[:2]] == ["B", "C"]
