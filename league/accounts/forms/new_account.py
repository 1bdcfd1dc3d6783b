"""The form for a new account."""

from typing import Any

from django.contrib.auth.forms import UserCreationForm
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from league.models import User
from league.models.users import USERNAME_TAKEN


def free_username(typed: str) -> str:
    """Two usernames must differ by more than their case."""
    if User.objects.called(typed):
        raise ValidationError(USERNAME_TAKEN, "unique")
    return User.normalize_username(typed)


class NewAccountForm(UserCreationForm):
    """Only validates: a service makes the account."""

    class Meta(UserCreationForm.Meta):
        model = User

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("One word, such as your first name.")
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["password2"].label = _("Password again")
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        return free_username(self.cleaned_data["username"])

    def credentials(self) -> dict[str, str]:
        return {
            "username": self.cleaned_data["username"],
            "password": self.cleaned_data["password1"],
        }
