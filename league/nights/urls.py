"""The addresses of nights."""

from django.urls import path

from league.core.web.addresses import CONTROL, NIGHT
from league.nights.views import (
    check_in,
    closing,
    control_page,
    door,
    night_page,
    printing,
    projector,
    quick_start,
    waiting_room,
)

urlpatterns = [
    path("n/<slug:token>/", door.door, name="night-door"),
    path(NIGHT + "find/", door.find_table, name="night-find"),
    path(CONTROL, control_page.control_page, name="night-run"),
    path(CONTROL + "players/<int:player_id>/present/", check_in.tap_name, name="night-check-in"),
    path(CONTROL + "players/<int:player_id>/home/", check_in.go_home, name="night-go-home"),
    path(CONTROL + "walk-in/", check_in.walk_in, name="night-walk-in"),
    path(CONTROL + "close/", closing.close, name="night-close"),
    path(CONTROL + "reopen/", closing.reopen, name="night-reopen"),
    path(CONTROL + "door-code/", printing.door_code, name="night-door-code"),
    path(CONTROL + "codes/", printing.table_cards, name="night-codes"),
    path(CONTROL + "seating-list/", printing.seating_list, name="night-seating-list"),
    path(CONTROL + "score-sheets/", printing.score_sheets, name="night-score-sheets"),
    path(NIGHT + "projector/", projector.projector, name="night-projector"),
    path(NIGHT, night_page.night_page, name="night"),
    path("keep-score/", quick_start.keep_score, name="keep-score"),
    path(NIGHT + "online/", waiting_room.waiting_room, name="night-waiting-room"),
]
