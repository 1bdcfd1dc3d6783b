"""Naming the people who came, for Keep score now."""

from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from league.models import League
from league.players.forms import split_names


class QuickStartForm(forms.Form):
    names = forms.CharField(
        label=_("Names"),
        help_text=_("One to a line, or with commas between them."),
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 6, "autocapitalize": "words", "spellcheck": "false"}),
    )
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, league: League | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        players = {str(player.pk): player for player in league.players.active()} if league else {}
        # A model field would hand any number to the database, and a huge one overflows SQLite.
        self.fields["known"] = forms.TypedMultipleChoiceField(
            choices=[(pk, player.name) for pk, player in players.items()],
            coerce=players.__getitem__,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        names = self.fields["names"]
        if players:
            names.label = _("Anyone new")
            names.widget.attrs["rows"] = 2
        else:
            names.widget.attrs["autofocus"] = True

    def clean_names(self) -> list[str]:
        return split_names(self.cleaned_data["names"])

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in available_timezones() else "UTC"
