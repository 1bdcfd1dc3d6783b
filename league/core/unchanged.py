"""The last check before a form is saved: that its row is still as this request read it."""

from collections.abc import Iterable

from django.db.models import Model
from django.utils.translation import gettext as _

from league.core.refusals import Refusal


def require_unchanged(read: Model, locked: Model, fields: Iterable[str]) -> None:
    if any(getattr(read, name) != getattr(locked, name) for name in fields):
        message = _("Somebody else saved this just now. Save again to see what they changed.")
        raise Refusal("changed_meanwhile", message)
