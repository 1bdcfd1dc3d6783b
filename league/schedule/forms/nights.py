"""Scheduling a night."""

from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from league.models import League, Night
from league.spreadsheets.reading.dates import YEARS


class NightForm(forms.ModelForm):
    """Only gathers the values: the services save them."""

    main_fields: tuple[str, ...] = ("date", "time", "place", "planned_rounds", "deals_per_round")

    class Meta:
        model = Night
        fields = ("date", "time", "place", *Night.FORMAT_FIELDS, "name", "counts", "mode")
        widgets = {
            "date": forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
            "time": forms.TimeInput({"type": "time"}, format="%H:%M"),
        }
        help_texts = {
            "deals_per_round": _("Leave it empty for no limit."),
            "minutes_per_round": _("Leave it empty for no limit."),
            "table_size": _("Tables come as near to this as the head count allows."),
            "max_tables": _("Leave it empty for as many as it takes."),
            "mode": _("Running itself, a night needs a time, and deals or minutes per round."),
            "counts": _("Untick it for a friendly, which has its own ranking and no more."),
            "name": _("For a special night, such as “Finals”."),
        }

    def __init__(self, league: League, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["time"].help_text = _("Local time in %s.") % league.time_zone

    def clean_date(self) -> Any:
        return require_usual_year(self.cleaned_data["date"])


def require_usual_year(day: date) -> date:
    if day.year not in YEARS:
        message = _("Give a year from %(first)d to %(last)d.")
        raise forms.ValidationError(message % {"first": YEARS[0], "last": YEARS[-1]})
    return day
