"""The addresses of tournaments."""

from django.urls import path

from league.core.web.addresses import LEAGUE, SEASON
from league.tournaments.views import bracket, ending, qualifiers, set_up

urlpatterns = [
    path(LEAGUE + "tournaments/new/", set_up.new, name="tournament-new"),
    path(SEASON + "bracket/", bracket.bracket_page, name="tournament-bracket"),
    path(SEASON + "format/", set_up.format_page, name="tournament-format"),
    path(SEASON + "finish/", ending.finish, name="tournament-finish"),
    path(SEASON + "qualifiers/", qualifiers.page, name="tournament-qualifiers"),
    path(SEASON + "qualifiers/rule/", qualifiers.rule, name="tournament-rule"),
    path(
        SEASON + "qualifiers/rulings/<int:number>/undo/",
        qualifiers.undo_rulings,
        name="tournament-undo-rulings",
    ),
    path(SEASON + "qualifiers/withdraw/", qualifiers.withdraw, name="tournament-withdraw"),
    path(
        SEASON + "qualifiers/<int:player_id>/reinstate/",
        qualifiers.reinstate,
        name="tournament-reinstate",
    ),
    path(SEASON + "qualifiers/put-right/", qualifiers.put_right, name="tournament-put-right"),
]
