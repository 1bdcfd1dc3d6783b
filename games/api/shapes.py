"""What the API shows of a room. Cards come only from the engine's view of one seat."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from engine.view import Phase, View
from games.models import Room
from games.selectors.table_view import TableView
from games.words import play_name, prompt_of
from league.api.bodies import OptionalChoice, Shape
from league.api.rules import RulesSerializer
from league.models import Player


def cards(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text)


def numbers(help_text: str, allow_null: bool = False) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), help_text=help_text, allow_null=allow_null
    )


class PileSerializer(Shape):
    seat = serializers.IntegerField()
    cards = cards("Such as `TD`: a rank from 3456789TJQKA2 and a suit from CDHS; or `JK`.")
    name = serializers.CharField(help_text="Such as “Pair of 9s”.")


class EventSerializer(Shape):
    kind = serializers.CharField(
        help_text="play, pass, discard, tribute, give, forced_give, leave, out, sweep or social. "
        "House rules add foul, fall, jump, revolution, jack_back, lock, clear and skip."
    )
    seat = serializers.IntegerField()
    to = serializers.IntegerField(allow_null=True, help_text="The seat that received the cards.")
    cards = cards("Empty where you may not see them.")
    count = serializers.IntegerField(help_text="Of cards, seen or not.")


class ViewSerializer(Shape):
    """All that one seat may know of a deal. Seats are numbered clockwise from 0."""

    rules = RulesSerializer()
    seat = serializers.IntegerField(allow_null=True, help_text="Yours; null for a spectator.")
    hand = cards("Yours.")
    sequence = serializers.IntegerField(help_text="The moves made so far.")
    phase = serializers.ChoiceField(get_args(Phase))
    turn = serializers.IntegerField(allow_null=True, help_text="The seat to act.")
    prompt = serializers.CharField(help_text="What that seat has to do.")
    legal_moves = cards("Every move that you may make. Empty unless it is your turn.")
    pile = PileSerializer(allow_null=True, help_text="The play to beat.")
    ranking = numbers("The seats as the deal began, from President down.", allow_null=True)
    counts = numbers("The cards held, by seat.")
    places = serializers.ListField(
        child=serializers.IntegerField(allow_null=True), help_text="By seat, once settled."
    )
    passed = numbers("The seats that passed in this trick.")
    left = numbers("The seats that left.")
    log = EventSerializer(many=True)
    jump_ins = cards("The jumps that you may make now, in turn or out of it.")
    is_reversed = serializers.BooleanField(help_text="2 is the lowest rank, and 3 the highest.")
    locked_suits = cards("Those that a play of that size must have, such as `C` and `H`.")
    must_match = serializers.BooleanField(help_text="The next turn is an equal play or a pass.")

    def to_representation(self, instance: View) -> Any:
        shown = instance.as_dict()
        shown["prompt"] = prompt_of(instance)
        if instance.pile:
            shown["pile"]["name"] = play_name(instance.pile)
        return super().to_representation(shown)


class SitterSerializer(Shape):
    name = serializers.CharField(source="plate.name")
    player_id = serializers.IntegerField(allow_null=True, help_text="Null in practice.")
    bot_level = OptionalChoice(Player.BotLevel.values, help_text="Null for a person.")
    is_away = serializers.BooleanField(help_text="A bot stands in.")
    taken_over_at = serializers.DateTimeField(
        allow_null=True, help_text="When another browser or token last took the seat."
    )


class GameSerializer(Shape):
    id = serializers.IntegerField(source="game_id")
    number = serializers.IntegerField(help_text="The deal's number at this table.")
    seats = SitterSerializer(source="dealt_in", many=True, help_text="Each at its number.")
    view = ViewSerializer()

    def to_representation(self, instance: TableView) -> Any:
        shown = super().to_representation(instance)
        if instance.room.holds_a_pass:  # Or a program would pass again and again.
            shown["view"]["legal_moves"] = []
        return shown


class RoomSerializer(Shape):
    id = serializers.IntegerField()
    league = serializers.CharField(
        source="table.night.season.league.slug", allow_null=True, help_text="Null in practice."
    )
    table_id = serializers.IntegerField(allow_null=True, help_text="Null in practice.")
    status = serializers.ChoiceField(Room.Status.values)
    version = serializers.IntegerField(help_text="Rises with every change.")


class OwnViewSerializer(Shape):
    holds_seat = serializers.BooleanField(help_text="Whether you see a hand, and may play it.")
    seconds_left = serializers.FloatField(
        allow_null=True, help_text="Until the turn times out, or the next deal begins."
    )
    game = serializers.SerializerMethodField(help_text="The deal in progress, or the last one.")

    @extend_schema_field(GameSerializer(allow_null=True))
    def get_game(self, seen: TableView) -> Any:
        return GameSerializer(seen).data if seen.view else None


class RoomViewSerializer(RoomSerializer, OwnViewSerializer):
    """A room as the caller may see it."""
