"""A league's players. Their private links and accounts are never shown."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django_filters import CharFilter, FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import InLeague, Listing, list_operation
from league.api.bodies import OptionalChoice, Shape
from league.api.listing import TrueOrFalse
from league.calc.names import LONGEST_NAME
from league.models import Player
from league.players.selectors import ids_called
from league.players.services.roster import add_players, checked_name


class PlayerSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
    bot_level = OptionalChoice(Player.BotLevel.values, help_text="Null for a person.")
    is_retired = serializers.BooleanField()
    merged_into_id = serializers.IntegerField(
        allow_null=True, help_text="The player who now has this one's results."
    )


class NewPlayerSerializer(Shape):
    name = serializers.CharField(max_length=LONGEST_NAME)


class PlayerFilters(FilterSet):
    name = CharFilter(method="named", help_text="A whole name, or a former one, in any case.")
    is_retired = TrueOrFalse()

    def named(self, players: QuerySet[Player], _field: str, name: str) -> QuerySet[Player]:
        return players.filter(pk__in=ids_called(players, name))


@list_operation("list_players", "List players")
class Players(InLeague, Listing):
    queryset = Player.objects.none()
    serializer_class = PlayerSerializer
    filterset_class = PlayerFilters

    def get_queryset(self) -> QuerySet[Player]:
        return self.league.players.filter(merged_into=None)

    @extend_schema(
        operation_id="add_player",
        summary="Add a player",
        request=NewPlayerSerializer,
        responses={200: PlayerSerializer, 201: PlayerSerializer},
    )
    def post(self, request: Request, league: str) -> Response:
        """For organizers. A name that the league knows gets 200 and that player."""
        self.require_organizer()
        name = checked_name(self.sent(NewPlayerSerializer)["name"])
        added = add_players(self.league, [name], actor=self.actor)
        return self.answer(added.players[0], 201 if added.new else 200)


class OnePlayer(InLeague):
    serializer_class = PlayerSerializer

    @extend_schema(operation_id="get_player", summary="Read a player")
    def get(self, request: Request, league: str, player_id: int) -> Response:
        return self.answer(get_object_or_404(self.league.players, pk=player_id))
