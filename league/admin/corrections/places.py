"""A finishing order as a form: one drop-down of players for each place."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from league.admin.corrections.base import Correction, Row
from league.models import Night

SPARE_PLACES = 2


def player_choices(night: Night) -> list[tuple[str, Any]]:
    """The league's players, with those who came that night first."""
    came = set(night.attendances.values_list("player", flat=True))
    players = list(night.season.league.players.filter(merged_into=None).values_list("pk", "name"))
    groups = [
        (_("There that night"), [player for player in players if player[0] in came]),
        (_("Other players"), [player for player in players if player[0] not in came]),
    ]
    return [("", _("Nobody")), *(group for group in groups if group[1])]


class OrderCorrection(Correction[Row]):
    """Hands `apply` an `order` in the place of the drop-downs, if it has added any."""

    place_names: Sequence[str] = ()

    def add_places(self, night: Night, order: Sequence[int], expected: int) -> None:
        names = [f"place_{place}" for place in range(1, MOST_PLAYERS + 1)]
        # A place that was sent is kept, even if the deal has shrunk since the form was opened.
        sent = [place for place, name in enumerate(names, 1) if name in self.data]
        self.place_names = names[: max(max(expected, FEWEST_PLAYERS) + SPARE_PLACES, *sent, 0)]
        choices = player_choices(night)
        for place, name in enumerate(self.place_names, 1):
            self.fields[name] = forms.TypedChoiceField(
                label=_("Place %(place)d") % {"place": place},
                choices=choices,
                coerce=int,
                empty_value=None,
                required=False,
            )
        self.initial.update(zip(self.place_names, order, strict=False))

    def places(self) -> list[forms.BoundField]:
        return [self[name] for name in self.place_names]

    def other_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in self.place_names]

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if not self.place_names or any(name in self.errors for name in self.place_names):
            return values
        order = [values.pop(name) for name in self.place_names]
        while order and order[-1] is None:
            order.pop()
        if None in order:
            message = _("There is a gap in the places: place %(place)d is empty.")
            raise forms.ValidationError(message % {"place": order.index(None) + 1})
        return values | {"order": order}
