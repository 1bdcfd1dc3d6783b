"""The one way in which the admin changes anything: a form, a preview, then a service."""

from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.db.models import Model
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from league.admin.history import Described, describe
from league.core.audit import LONGEST_REASON
from league.core.refusals import Refusal
from league.core.web.guards import actor
from league.core.web.refusals import posted
from league.corrections.services import previews
from league.models import League

Row = TypeVar("Row", bound=Model)

# The refusals which mean that the row changed after the form was opened.
OVERTAKEN = {"deal_changed", "night_changed", "player_changed", "given_already"}


class Correction(forms.Form, Generic[Row]):
    """A change to one row. A subclass gives the words, its own fields and `apply`."""

    # The last part of its address and of its URL's name.
    slug: ClassVar[str]
    title: ClassVar[Any]
    explanation: ClassVar[Any]
    done: ClassVar[Any]
    # Said beside the button that confirms it.
    last_word: Any = _("You can revert it from the audit log.")
    reason_help: ClassVar[Any] = _("It goes in the audit log.")

    preview: previews.Preview[Described] | None = None
    is_shown_again = False

    reason = forms.CharField(
        label=_("Reason"),
        max_length=LONGEST_REASON,
        widget=forms.Textarea({"rows": 2}),
    )
    revision = forms.IntegerField(widget=forms.HiddenInput, min_value=0)

    def __init__(self, request: HttpRequest, row: Row, league: League) -> None:
        super().__init__(posted(request))
        self.row, self.league, self.actor = row, league, actor(request)
        self.asked = request.GET
        self.fields["reason"].help_text = self.reason_help
        self.initial["revision"] = self.current_revision()
        self.prepare()
        self.fields["reason"] = self.fields.pop("reason")
        self.main_fields = list(self.fields)

    @classmethod
    def applies_to(cls, row: Row) -> bool:
        """Whether to offer it. The service has the last word."""
        return True

    def current_revision(self) -> int:
        """A number for the state that the page shows, which the service checks under its lock."""
        return 0

    def prepare(self) -> None:
        """Fits the fields to `self.row`."""

    def apply(self, **values: Any) -> Model:
        """Calls one service with the form's values, and returns the row to show next.

        It does nothing else, and services queue and announce only on commit. So running it in a
        transaction that is rolled back shows what would change, and leaves no trace.
        """
        raise NotImplementedError

    def attempt(self) -> Model | None:
        """The changed row; or None, with a preview to confirm or a refusal's cause on the form."""
        if not self.is_valid() or "edit" in self.data:
            return None
        try:
            if "previewed" in self.data:
                with suppress(previews.OutOfDate):
                    return previews.confirm(self.league, self._apply, self.data["previewed"])
                self.is_shown_again = True
            self.preview = previews.preview(self.league, self._rehearse)
        except Refusal as refusal:
            self.add_error(None, refusal.message)
            if refusal.code in OVERTAKEN:
                # The page now shows the other change, so sending it again is a knowing choice.
                self.data = {**dict(self.data.items()), "revision": self.initial["revision"]}
        # The service may have changed this copy before it was rolled back.
        self.row.refresh_from_db()
        return None

    def _apply(self) -> Model:
        return self.apply(actor=self.actor, **self.cleaned_data)

    def _rehearse(self) -> Described:
        """The entry that the audit log would get."""
        self._apply()
        return describe(self.league.audit_entries.filter(actor=self.actor)[:1])[0]
