"""Who may hold a record or a title."""

import datetime

import pytest

from league.models import Rating
from league.players.services.roster import set_retired
from league.ratings.records import league_records, podiums
from league.ratings.services import refresh_ratings
from league.seasons.services import seasons
from tests import factories
from tests.club_season import ClubSeason


@pytest.fixture
def club(db):
    club = ClubSeason()
    club.night(2, "ABCD " * 40)
    refresh_ratings(club.league.pk)
    return club


def holders(club):
    records = league_records(club.league, club.season)
    found = {one.title: "".join(map(str, one.holders)) for one in records}
    return found["Highest rating"], found["Most wins"]


def test_a_leaver_keeps_titles_and_deeds_but_not_the_highest_rating(club):
    assert holders(club) == ("A", "A")
    set_retired(club.player("A"), True, actor=None)
    assert holders(club) == ("B", "A")
    Rating.objects.filter(player__name="B").update(last_played=datetime.date(2015, 1, 1))
    assert holders(club) == ("C", "A")
    seasons.close_season(club.season, actor=None)
    club.refresh()
    assert podiums(club.league)[0].champions == [club.player("A")]


def test_an_unranked_player_holds_only_what_a_ranked_season_entitles_them_to(club):
    club.night(9, "BACD")
    club.refresh()
    refresh_ratings(club.league.pk)
    seasons.set_ranked(club.season, club.player("A"), False, actor=None)
    assert holders(club) == ("B", "B")
    seasons.close_season(club.season, actor=None)
    assert podiums(club.league) == []
    club.refresh()
    assert podiums(club.league)[0].champions == [club.player("B")]

    players = [club.player(letter) for letter in "ABCD"]
    ranked = factories.NightFactory(season__league=club.league)
    factories.record(*factories.start_tables(ranked, players), players)
    assert holders(club) == ("B", "A")
