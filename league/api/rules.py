"""The card rules: their shape, and the presets."""

from dataclasses import fields
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.rules import CHOICES, PRESETS, Rules
from league.api.base import Endpoint
from league.api.bodies import Shape
from league.models import Season
from league.seasons.rulebook.presets import FEELS


class RulesSerializer(Shape):
    """Every switch of the card rules."""

    def get_fields(self) -> dict[str, Any]:
        kinds: dict[Any, Any] = {
            int: serializers.IntegerField,
            bool: serializers.BooleanField,
            str | None: lambda: serializers.CharField(allow_null=True),
        }
        return {
            switch.name: serializers.ChoiceField(CHOICES[switch.name])
            if switch.name in CHOICES
            else kinds[switch.type]()
            for switch in fields(Rules)
        }


class RuleChangesSerializer(RulesSerializer):
    """Switches to change. The others are as the preset has them."""

    def get_fields(self) -> dict[str, Any]:
        switches = super().get_fields()
        for switch in switches.values():
            switch.required = False
        return switches

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            self.fail("invalid", datatype=type(data).__name__)
        return super().to_internal_value(data)


class ChosenRulesSerializer(Shape):
    edition = serializers.ChoiceField(Season.Edition.values)
    rules = RuleChangesSerializer(source="switches", default=dict)


class PresetSerializer(Shape):
    edition = serializers.ChoiceField(Season.Edition.values)
    name = serializers.CharField()
    description = serializers.CharField()
    rules = RulesSerializer()


class PresetsSerializer(Shape):
    presets = PresetSerializer(many=True)


class Presets(Endpoint):
    serializer_class = PresetsSerializer

    @extend_schema(operation_id="get_presets", summary="Read the presets of the card rules")
    def get(self, request: Request) -> Response:
        presets = [
            {"edition": key, "name": name, "description": FEELS[key], "rules": PRESETS[key]}
            for key, name in Season.Edition.choices
        ]
        return self.answer({"presets": presets})
