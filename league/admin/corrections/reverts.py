"""Reverting an entry of the audit log."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from league.admin.corrections.base import Correction
from league.admin.corrections.deals import PUBLIC_REASON
from league.admin.history.describing import Described, describe
from league.corrections.services import reverts
from league.corrections.services.revert_checks import obstacles
from league.models import AuditEntry


class Revert(Correction[AuditEntry]):
    slug = "revert"
    title = _("Revert the correction")
    explanation = _("Things go back to how they were. The log keeps both entries.")
    done = _("The correction is reverted.")
    last_word = _("It goes in the audit log as a new entry.")

    def prepare(self) -> None:
        if self.row.action.startswith("deal."):
            self.fields["reason"].help_text = PUBLIC_REASON

    def obstacle(self) -> str:
        barred = obstacles([self.row]).get(self.row.pk)
        return barred.message if barred else ""

    def reverted(self) -> list[Described]:
        return describe([self.row])

    def apply(self, *, revision: int = 0, **values: Any) -> AuditEntry:
        return reverts.revert(self.row, **values)
