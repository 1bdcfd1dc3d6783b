"""Asking for table cards ahead of the night."""

from django import forms
from django.utils.translation import gettext_lazy as _

from league.nights.services.table_cards import MOST_TABLES


class TableCountForm(forms.Form):
    tables = forms.IntegerField(label=_("Tables"), min_value=1, max_value=MOST_TABLES)
