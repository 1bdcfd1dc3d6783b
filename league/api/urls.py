"""The league's routes under /api/v1/."""

from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView

from league.api import deals, leagues, nights, players, recording, rounds, rules, standings, tables
from league.api.root import Root

night = [
    path("", nights.OneNight.as_view(), name="api-night"),
    path("standings/", standings.NightStandings.as_view(), name="api-night-standings"),
    path("check-ins/", nights.CheckIns.as_view(), name="api-check-ins"),
    path("check-ins/<int:player_id>/", nights.CheckIn.as_view(), name="api-check-in"),
    path("rounds/<int:number>/seat/", rounds.SeatRound.as_view(), name="api-round-seat"),
    path("rounds/<int:number>/start/", rounds.StartRound.as_view(), name="api-round-start"),
    path("close/", nights.CloseNight.as_view(), name="api-night-close"),
]
table = [
    path("", tables.OneTable.as_view(), name="api-table"),
    path("seats/", tables.Seats.as_view(), name="api-seats"),
    path("seats/<int:player_id>/", tables.OneSeat.as_view(), name="api-seat"),
    path("deals/", recording.RecordDeal.as_view(), name="api-record"),
]
league: list[URLPattern | URLResolver] = [
    path("", leagues.OneLeague.as_view(), name="api-league"),
    path("seasons/", leagues.Seasons.as_view(), name="api-seasons"),
    path("seasons/<slug:season>/", leagues.OneSeason.as_view(), name="api-season"),
    path("seasons/<slug:season>/rules/", leagues.SeasonRules.as_view(), name="api-season-rules"),
    path(
        "seasons/<slug:season>/standings/",
        standings.SeasonStandings.as_view(),
        name="api-standings",
    ),
    path("ratings/", standings.Ratings.as_view(), name="api-ratings"),
    path("players/", players.Players.as_view(), name="api-players"),
    path("players/<int:player_id>/", players.OnePlayer.as_view(), name="api-player"),
    path("nights/", nights.Nights.as_view(), name="api-nights"),
    path("nights/<int:night_id>/", include(night)),
    path("tables/", tables.Tables.as_view(), name="api-tables"),
    path("tables/<int:table_id>/", include(table)),
    path("deals/", deals.Deals.as_view(), name="api-deals"),
    path("deals/<int:deal_id>/", deals.OneDeal.as_view(), name="api-deal"),
    path("deals/<int:deal_id>/correct/", recording.CorrectDeal.as_view(), name="api-correct"),
    path("deals/<int:deal_id>/void/", recording.VoidDeal.as_view(), name="api-void"),
]
reference = TemplateView.as_view(template_name="league/api/reference.html")

urlpatterns = [
    path("", Root.as_view(), name="api-root"),
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("reference/", reference, name="api-reference"),
    path("presets/", rules.Presets.as_view(), name="api-presets"),
    path("leagues/", leagues.Leagues.as_view(), name="api-leagues"),
    path("leagues/<slug:league>/", include(league)),
]
