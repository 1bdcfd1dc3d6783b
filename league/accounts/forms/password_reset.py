"""Giving an account an address for reset links, and asking for one."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.models import User

LONGEST_EMAIL = 254


class ForgottenForm(forms.Form):
    email = forms.EmailField(
        label=_("Email"),
        max_length=LONGEST_EMAIL,
        widget=forms.EmailInput({"autocomplete": "email", "autofocus": True}),
    )


class EmailForm(forms.Form):
    email = forms.EmailField(
        label=_("Email"),
        max_length=LONGEST_EMAIL,
        required=False,
        help_text=_("Used only to reset a forgotten password."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    # Else a phone left on the table would be enough to take the account over.
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={"email": user.email})
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(gettext("That is not your password."))
