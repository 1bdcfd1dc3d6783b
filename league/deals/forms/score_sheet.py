"""The shape of what the score sheet sends. The services judge the content."""

from typing import TYPE_CHECKING

from django import forms
from django.utils.translation import gettext_lazy as _

from engine.rules import MOST_PLAYERS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

AN_ID = r"[0-9]{1,18}"
HIGHEST_ID = 10**18


class OrderField(forms.RegexField):
    """Player ids, first to last, with commas between."""

    def __init__(self) -> None:
        super().__init__(
            rf"\A{AN_ID}(,{AN_ID}){{0,{MOST_PLAYERS - 1}}}\Z",
            label=_("Finishing order"),
            error_messages={"invalid": _("That is not a table's list of players.")},
        )

    def clean(self, value: str) -> list[int]:
        return [int(pk) for pk in super().clean(value).split(",")]


def id_field(label: "StrOrPromise", *, required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=required, min_value=1, max_value=HIGHEST_ID)


class EntryForm(forms.Form):
    key = forms.SlugField(label=_("Key"), max_length=64)
    number = id_field(_("Deal number"))
    order = OrderField()
    undone = forms.BooleanField(required=False)


class FixForm(forms.Form):
    order = OrderField()
    revision = forms.IntegerField(label=_("Revision"), min_value=0)


class JoinForm(forms.Form):
    player = id_field(_("Player"), required=False)
    name = forms.CharField(label=_("Name"), required=False)
    instead_of = id_field(_("Standing in for"), required=False)


class LeaveForm(forms.Form):
    player = id_field(_("Player"))
    to = id_field(_("Table"), required=False)
