"""Moving a night."""

from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from league.admin.corrections.base import Correction
from league.corrections.services.moving_nights import move_night
from league.models import Night
from league.schedule.forms.nights import doubt_about, require_usual_year


class MoveNight(Correction[Night]):
    slug = "move"
    title = _("Move the night")
    explanation = _("Its deals and adjustments go with it, and score by that season’s settings.")
    done = _("The night is moved.")

    day = forms.DateField(label=_("Date"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def current_revision(self) -> int:
        return self.row.version

    def prepare(self) -> None:
        seasons = self.row.season.league.seasons.all()
        self.fields["season"] = forms.ModelChoiceField(seasons, label=_("Season"), empty_label=None)
        self.initial.update(day=self.row.date, season=self.row.season_id)

    def clean_day(self) -> date:
        return require_usual_year(self.cleaned_data["day"])

    def warnings(self) -> list[str]:
        doubt = doubt_about(self.cleaned_data["day"], self.row, self.league.today())
        return [*super().warnings(), *filter(None, [doubt])]

    def apply(self, **values: Any) -> Night:
        return move_night(self.row, **values)
