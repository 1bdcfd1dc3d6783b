"""What the table page and the practice page post."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from engine import Rules
from engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from games.services.practice import USUAL_SIZE
from league.calc.names import LONGEST_NAME
from league.core.refusals import Refusal
from league.models import Player, Season

LARGEST_ID = 2**31 - 1


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a post that has no form on the page to show its errors."""
    for name, errors in form.errors.items():
        raise Refusal("invalid", f"{form[name].label}: {errors[0]}")
    return form.cleaned_data


class MoveForm(forms.Form):
    game_id = forms.IntegerField(label=_("Deal"), min_value=1, max_value=LARGEST_ID)
    sequence = forms.IntegerField(label=_("Sequence"), min_value=0, max_value=LARGEST_ID)
    move = forms.CharField(label=_("Move"))


class GuestForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=LONGEST_NAME, required=False)


class PracticeForm(forms.Form):
    edition = forms.ChoiceField(label=_("Edition"), choices=Season.Edition, initial="classic")
    size = forms.TypedChoiceField(
        label=_("Seats"),
        help_text=_("The poker edition always has four."),
        coerce=int,
        choices=[(size, size) for size in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)],
        initial=USUAL_SIZE,
    )
    bot_level = forms.ChoiceField(label=_("Bot level"), choices=Player.BotLevel, initial="club")

    def clean_size(self) -> int:
        rules = Rules.preset(self.cleaned_data.get("edition", "classic"))
        size: int = self.cleaned_data["size"]
        return min(max(size, rules.min_players), rules.max_players)
