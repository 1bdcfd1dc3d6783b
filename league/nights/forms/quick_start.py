"""Naming the people who came, for Keep score now."""

from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from league.models import League
from league.players.forms import pairs_in, split_names
from league.players.selectors import index_of, players_by_name_key


class QuickStartForm(forms.Form):
    names = forms.CharField(
        label=_("Names"),
        help_text=_("One to a line, or with commas between them."),
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 6, "autocapitalize": "words", "spellcheck": "false"}),
    )
    # The answer to whether a line such as "Okafor, Ada" is one name.
    pairs = forms.ChoiceField(choices=[("one", ""), ("two", "")], required=False)
    # Filled in by the browser.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, league: League | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.known_names = players_by_name_key(league) if league else {}
        self.unclear_pairs: list[str] = []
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

    def clean(self) -> None:
        typed, answer = self.cleaned_data.get("names", ""), self.cleaned_data.pop("pairs", "")
        known = index_of(self.known_names)
        pairs = [line for line in pairs_in(typed) if line not in known]
        whole = [*self.known_names, *(pairs if answer == "one" else ())]
        self.cleaned_data["names"] = split_names(typed, whole)
        if pairs and not answer:
            self.unclear_pairs = pairs
            self.add_error(None, _("Is “%s” one player, or two?") % pairs[0])

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in available_timezones() else "UTC"
