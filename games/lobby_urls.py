"""The addresses of a game with friends."""

from django.urls import path

from games.views import lobby
from league.core.web.addresses import LEAGUE

LOBBY = "friends/<slug:token>/"

urlpatterns = [
    path("friends/", lobby.open_lobby, name="friends"),
    path(LEAGUE + "friends/", lobby.open_lobby, name="league-friends"),
    path(LOBBY, lobby.page, name="lobby"),
    path(LOBBY + "options/", lobby.change, name="lobby-options"),
    path(LOBBY + "seats/", lobby.set_seats, name="lobby-seats"),
    path(LOBBY + "remove/", lobby.remove, name="lobby-remove"),
    path(LOBBY + "leave/", lobby.leave, name="lobby-leave"),
    path(LOBBY + "start/", lobby.start, name="lobby-start"),
    path("play/<int:room_id>/here/", lobby.still_here, name="room-here"),
]
