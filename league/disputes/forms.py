"""Disputing a deal, and putting it right."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.disputes.services import LONGEST_NOTE
from league.models import Deal


class DisputeForm(forms.Form):
    note = forms.CharField(
        label=_("What is wrong?"),
        help_text=_("Only the organizers read this."),
        max_length=LONGEST_NOTE,
        widget=forms.Textarea({"rows": 3}),
    )


class ReorderForm(forms.Form):
    """A drop-down for each place, of those who were at the deal's table."""

    revision = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, deal: Deal, data: QueryDict | None) -> None:
        super().__init__(data, initial={"revision": deal.revision})
        results = list(deal.results.select_related("player"))
        choices = {result.player_id: result.player.name for result in results}
        choices |= deal.table.seats.values_list("player", "player__name")
        self.main_fields = [f"place_{result.place}" for result in results]
        for name, result in zip(self.main_fields, results, strict=True):
            self.fields[name] = forms.TypedChoiceField(
                label=gettext("Place %(place)d") % {"place": result.place},
                choices=list(choices.items()),
                coerce=int,
                initial=result.player_id,
            )

    def order(self) -> list[int]:
        return [self.cleaned_data[name] for name in self.main_fields]
