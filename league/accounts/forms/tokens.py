"""Naming a new API token."""

from django import forms
from django.utils.translation import gettext_lazy as _

from league.models import ApiToken


class TokenForm(forms.ModelForm):
    """Only gathers the values: the service saves them."""

    class Meta:
        model = ApiToken
        fields = ("name", "can_write")
        labels = {"can_write": _("May also make changes")}
        help_texts = {
            "name": _("What it is for, such as “Chat bot”."),
            "can_write": _("Such as recording deals and playing cards. Otherwise it only reads."),
        }
