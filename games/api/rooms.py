"""Playing a seat from a program. A token holds a seat as a browser does."""

from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.moves import LONGEST_NOTATION
from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from games.access import Visitor
from games.api.shapes import OwnViewSerializer, RoomSerializer, RoomViewSerializer
from games.models import Room
from games.models.rooms import PROGRAM_KEY
from games.selectors.rooms import rooms
from games.selectors.table_view import table_view
from games.services import play, seats
from games.services.casual import practice
from league.api.base import Endpoint, Listing, list_operation
from league.api.bodies import Shape, id_field
from league.api.rules import RuleChangesSerializer
from league.calc.names import LONGEST_NAME
from league.deals.forms.score_sheet import HIGHEST_ID
from league.models import Player, Season


class PracticeSerializer(Shape):
    edition = serializers.ChoiceField(Season.Edition.values, default="classic")
    rules = RuleChangesSerializer(source="switches", required=False)
    size = serializers.IntegerField(
        min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS, default=practice.USUAL_SIZE
    )
    bot_level = serializers.ChoiceField(Player.BotLevel.values, default="club")
    name = serializers.CharField(required=False, max_length=LONGEST_NAME, help_text="Yours.")


class SittingDownSerializer(Shape):
    take_over = serializers.BooleanField(
        default=False, help_text="From another browser or token. The table is told."
    )


class MoveSerializer(Shape):
    game_id = id_field()
    sequence = serializers.IntegerField(
        min_value=0, max_value=HIGHEST_ID, help_text="That of the view which this move answers."
    )
    move = serializers.CharField(
        max_length=LONGEST_NOTATION,
        help_text="Such as `play 5C 5D`, `pass`, `give 3C 4D` or `discard 7H`.",
    )


class InRoom(Endpoint):
    serializer_class: Any = RoomViewSerializer

    @cached_property
    def visitor(self) -> Visitor:
        token = self.request.auth
        if token is None:
            return Visitor.of(self.request)
        return Visitor(self.viewer, f"{PROGRAM_KEY}{token.pk}")

    def room(self, room_id: int) -> Room:
        room = get_object_or_404(rooms(), pk=room_id)
        if not self.visitor.can_watch(room):
            raise Http404
        return room

    def show(self, room_id: int, status: int = 200) -> Response:
        room = self.room(room_id)
        seen = table_view(room, self.visitor)
        shown = RoomSerializer(room).data | OwnViewSerializer(seen).data
        return Response(shown, status)


@list_operation("list_rooms", "List the rooms where you have a seat")
class Rooms(InRoom, Listing):
    """A room is an online table, or a practice. Those that have closed are left out."""

    queryset = Room.objects.none()
    serializer_class = RoomSerializer

    def get_queryset(self) -> QuerySet[Room]:
        return rooms().filter(pk__in=self.visitor.own_open_seats().values("room"))


class Practice(InRoom):
    @extend_schema(
        operation_id="start_practice",
        summary="Start a practice against bots",
        request=PracticeSerializer,
        responses={201: RoomViewSerializer},
    )
    def post(self, request: Request) -> Response:
        """It deals at once, with this token in a seat, and ends the token's last practice."""
        room = practice.start_practice(self.visitor, **self.sent(PracticeSerializer))
        return self.show(room.pk, 201)


class OneRoom(InRoom):
    @extend_schema(operation_id="get_room", summary="Read your view of a room")
    def get(self, request: Request, room_id: int) -> Response:
        """Only the token that holds a seat sees its hand. Any other gets a spectator's view."""
        return self.show(room_id)


class OwnSeat(InRoom):
    @extend_schema(
        operation_id="take_seat", summary="Take your seat", request=SittingDownSerializer
    )
    def put(self, request: Request, room_id: int) -> Response:
        """The seat of the player whom your account has claimed. It also relieves a stand-in."""
        room = self.room(room_id)
        seats.take_seat(room, self.visitor, **self.sent(SittingDownSerializer))
        seats.come_back(room, self.visitor)
        return self.show(room_id)

    @extend_schema(operation_id="leave_seat", summary="Leave your seat")
    def delete(self, request: Request, room_id: int) -> Response:
        """In the middle of a deal, you take the lowest place that is still free."""
        seats.leave_seat(self.room(room_id), self.visitor)
        return Response(status=204)


class Moves(InRoom):
    @extend_schema(operation_id="make_move", summary="Make a move", request=MoveSerializer)
    def post(self, request: Request, room_id: int) -> Response:
        """The same move for the same sequence plays once, so a retry is safe."""
        play.make_move(self.room(room_id), self.visitor, **self.sent(MoveSerializer))
        return self.show(room_id)
