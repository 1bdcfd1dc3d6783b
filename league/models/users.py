"""People who sign in. Most players never do."""

from django.contrib.auth import models as auth
from django.db import models
from django.utils.translation import gettext_lazy as _

from league.calc import names
from league.models.names import Keyed, KeyField, validate_name

USERNAME_TAKEN = _("An account with that username already exists.")


class UserManager(auth.UserManager["User"]):
    def called(self, username: str) -> list["User"]:
        """In any letter case. Of several, the one spelled just so is first, and then the oldest."""
        if names.control_character(username):
            return []
        found = self.filter(match_key=names.match_key(username)).order_by("pk")
        return sorted(found, key=lambda user: user.username != username)

    def get_by_natural_key(self, username: str | None) -> "User":
        if found := self.called(username or ""):
            return found[0]
        raise self.model.DoesNotExist


class User(Keyed, auth.AbstractUser):
    username = models.CharField(
        _("username"),
        max_length=150,
        unique=True,
        help_text=_("Letters, digits and @ . + - _ only."),
        validators=[auth.AbstractUser.username_validator, validate_name],
        error_messages={"unique": USERNAME_TAKEN},
    )
    match_key = KeyField("username", names.match_key, db_index=True)
    sort_key = KeyField("username", names.sort_key)
    # An older account had the same name in another case, from the time when that was allowed.
    is_namesake = models.BooleanField(default=False, editable=False)
    is_demo = models.BooleanField(default=False, editable=False)
    reset_mailed_at = models.DateTimeField(null=True, blank=True, editable=False)

    objects = UserManager()  # type: ignore[misc]

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.UniqueConstraint(
                fields=["match_key"],
                condition=models.Q(is_namesake=False),
                name="one_account_per_name",
            )
        ]
