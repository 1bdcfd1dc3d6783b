"""A closed night to correct: Ann, Bob, Cy and Di finished two deals in that order."""

from types import SimpleNamespace

from league.schedule.services.nights import close_night
from league.seasons.services.seasons import update_season
from league.seating.services.attendance import check_in
from league.standings.selectors.lines import season_lines
from tests import factories


def played_night(names=("Ann", "Bob", "Cy", "Di", "Eve"), **season):
    night = factories.NightFactory(season=factories.SeasonFactory(**season))
    league = night.season.league
    players = factories.players_named(league, names)
    (table,) = factories.start_tables(night, players[:4])
    deals = [factories.record(table, players[:4]) for _ in range(2)]
    return SimpleNamespace(
        league=league,
        season=night.season,
        night=close_night(night, actor=None),
        table=table,
        players=players,
        ids=[player.pk for player in players],
        first=deals[0],
        deal=deals[1],
        organizer=factories.organizer_of(league),
    )


def sat_out_night():
    """Still under way: A to D have played one deal, for which E is paid 2 for sitting out."""
    season = update_season(factories.SeasonFactory(), actor=None, edition="poker")
    night = factories.NightFactory(season=season)
    players = factories.players_named(season.league, "ABCDE")
    check_in(night, players, actor=None)
    (table,) = factories.start_tables(night, players[:4])
    return SimpleNamespace(
        league=season.league,
        season=season,
        night=night,
        table=table,
        players=players,
        ids=[player.pk for player in players],
        deal=factories.record(table, players[:4]),
    )


def scores(season):
    names = dict(season.league.players.values_list("pk", "name"))
    return {names[line.player_id]: line.score for line in season_lines(season)}
