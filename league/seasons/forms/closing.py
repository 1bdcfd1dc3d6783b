"""What becomes of the nights that a season still has ahead as it closes."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from league.models import Season

CANCEL, NEW = "cancel", "new"


class NightsAheadForm(forms.Form):
    def __init__(self, data: QueryDict | None, season: Season, others: list[Season]) -> None:
        super().__init__(data)
        self.others = {str(other.pk): other for other in others}
        choices = {CANCEL: _("Cancel them. Calendars show them as cancelled")}
        if not season.is_tournament:
            choices |= {pk: _("Move them to “%s”") % other for pk, other in self.others.items()}
            choices[NEW] = _("Move them to a new season")
        self.fields["nights"] = forms.ChoiceField(
            label=_("What becomes of them?"), choices=choices, widget=forms.RadioSelect
        )
