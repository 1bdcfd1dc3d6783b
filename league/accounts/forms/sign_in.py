"""Signing in, with a username in any letter case."""

from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from league.calc.names import match_key
from league.models import User


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That username and password do not go together. Try again."),
    }

    def clean(self) -> dict[str, Any]:
        """Where old accounts differ only in case, the password says which is meant."""
        sent = self.cleaned_data
        accounts = User.objects.called(sent.get("username", ""))
        if len(accounts) > 1 and "password" in sent:
            opened = (one for one in accounts if one.check_password(sent["password"]))
            sent["username"] = next((one for one in opened if one.is_active), accounts[0]).username
        return super().clean()


def lockout_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """What django-axes counts wrong passwords under, so that another case is no fresh start."""
    return match_key((credentials or request.POST).get("username") or "")
