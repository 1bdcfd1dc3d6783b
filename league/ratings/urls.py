"""The addresses of ratings."""

from django.urls import path

from league.core.web.addresses import LEAGUE
from league.ratings import views

urlpatterns = [
    path(LEAGUE + "ratings/", views.ratings, name="league-ratings"),
    path(LEAGUE + "records/", views.records, name="league-records"),
    path(LEAGUE + "players/<int:player_id>/head-to-head/", views.head_to_head, name="head-to-head"),
]
