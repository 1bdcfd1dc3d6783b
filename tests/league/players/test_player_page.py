"""What a player's page takes from the league's seasons."""

from league.models import Season
from league.ratings.services import refresh_ratings
from league.standings.services import refresh_standings
from tests import factories
from tests.played_night import played_night


def test_titles_are_those_of_the_season_being_played(client, db):
    club = played_night()
    club.season.nights.update(date=club.league.today())
    factories.SeasonFactory(league=club.league, title_set=Season.Titles.OWN, own_titles=[*"VWXYZ"])
    refresh_ratings(club.league.pk)
    assert client.get(club.players[0].get_absolute_url()).context["top"] == "President"


def test_a_season_says_that_they_are_not_ranked(client, db):
    club = played_night()
    host, guest = club.players[:2]
    club.season.unranked.add(host)
    refresh_standings(club.season.pk)
    assert "not ranked" in client.get(host.get_absolute_url()).text
    assert "not ranked" not in client.get(guest.get_absolute_url()).text
