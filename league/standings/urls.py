"""The addresses of standings."""

from django.urls import path

from league.core.web.addresses import NIGHT, SEASON
from league.standings.views import explaining, season_page

urlpatterns = [
    path(SEASON, season_page.season_page, name="season"),
    path(SEASON + "why/", explaining.why, name="season-why"),
    path(SEASON + "scores/<int:player_id>/", explaining.score, name="season-score"),
    path(NIGHT + "standings/", explaining.table_after, name="night-standings"),
    path(NIGHT + "recap/", explaining.recap, name="night-recap"),
]
