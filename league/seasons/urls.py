"""The addresses of seasons."""

from django.urls import path

from league.core.web.addresses import LEAGUE, SEASON
from league.seasons.views import home, league_page, leagues, rules_page, seasons

urlpatterns = [
    path("", home.home, name="home"),
    path("new-league/", leagues.new_league, name="league-new"),
    path(LEAGUE + "settings/", leagues.league_settings, name="league-settings"),
    path(LEAGUE, league_page.league_page, name="league"),
    path(LEAGUE + "new-season/", seasons.new_season, name="season-new"),
    path(LEAGUE + "points-advice/", seasons.points_advice, name="season-points-advice"),
    path(SEASON + "settings/", seasons.season_settings, name="season-settings"),
    path(SEASON + "rules/", rules_page.rules_page, name="season-rules"),
    path(SEASON + "close/", seasons.close, name="season-close"),
    path(SEASON + "ranks/", seasons.set_ranked, name="season-ranks"),
    path(SEASON + "delete/", seasons.delete, name="season-delete"),
    path(LEAGUE + "delete/", leagues.delete, name="league-delete"),
    path(SEASON + "reopen/", seasons.reopen, name="season-reopen"),
]
