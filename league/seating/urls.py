"""The addresses of seating."""

from django.urls import path

from league.core.web.addresses import CONTROL
from league.seating.views import moves, rounds, steering

AT_TABLE = CONTROL + "tables/<int:table_id>/players/<int:player_id>/"

urlpatterns = [
    path(CONTROL + "rounds/<int:number>/more-time/", rounds.more_time, name="night-more-time"),
    path(CONTROL + "rounds/<int:number>/seat/", rounds.seat, name="night-seat"),
    path(CONTROL + "rounds/<int:number>/start/", rounds.start, name="night-start"),
    path(CONTROL + "rounds/<int:number>/timer/", rounds.start_the_timer, name="night-timer"),
    path(CONTROL + "rounds/<int:number>/take-back/", rounds.take_back, name="night-take-back"),
    path(CONTROL + "rounds/<int:number>/discard/", rounds.discard, name="night-discard"),
    path(CONTROL + "rounds/<int:number>/add-table/", rounds.add_table, name="night-add-table"),
    path(CONTROL + "tables/<int:table_id>/extend/", rounds.extend, name="night-extend"),
    path(
        CONTROL + "rounds/<int:number>/players/<int:player_id>/", moves.move_page, name="night-move"
    ),
    path(
        AT_TABLE + "join/",
        moves.join,
        name="night-join",
    ),
    path(
        AT_TABLE + "sit-out/",
        moves.sit_out,
        name="night-sit-out",
    ),
    path(
        AT_TABLE + "swap/<int:sitter_id>/",
        moves.swap,
        name="night-swap",
    ),
    path(CONTROL + "wishes/", steering.wishes, name="night-wishes"),
    path(CONTROL + "players/<int:player_id>/unpin/", steering.unpin, name="night-unpin"),
    path(
        CONTROL + "players/<int:player_id>/let-meet/<int:other_id>/",
        steering.let_meet,
        name="night-let-meet",
    ),
    path(CONTROL + "rounds/<int:number>/by-hand/", steering.by_hand, name="night-by-hand"),
    path(CONTROL + "fix/", steering.rebalance, name="night-fix"),
]
