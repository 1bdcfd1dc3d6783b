"""The one way in which the admin changes anything: a form, a preview, then a service."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.db.models import Max, Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from league.admin.history.describing import Described, describe
from league.core import audit
from league.core.audit_lookup import entries_about
from league.core.refusals import Refusal
from league.core.web.guards import actor
from league.core.web.refusals import posted
from league.corrections.services import previews
from league.corrections.services.swaps import MOST_DEALS
from league.corrections.services.text_edits import TextEdit
from league.models import AuditEntry, League

Row = TypeVar("Row", bound=Model)

# The refusals which mean that the row changed after the form was opened.
OVERTAKEN = {"deal_changed", "night_changed", "player_changed", "table_changed", "given_already"}
MOST_CHANGES_MEANWHILE = 5


@dataclass(frozen=True)
class Outcome:
    """All that a preview shows of a change, beside the points."""

    # The row to show next.
    row: Model
    asked_for: Described
    side_effects: list[Described]
    edits: Sequence[TextEdit] = ()

    def gist(self) -> str:
        entries = [self.asked_for, *self.side_effects]
        said = [(item.sentence, item.changes, item.remarks, item.entry.reason) for item in entries]
        return repr((said, list(self.edits)))


class Correction(forms.Form, Generic[Row]):
    """A change to one row. A subclass gives the words, its own fields and `apply`."""

    # The last part of its address and of its URL's name.
    slug: ClassVar[str]
    title: ClassVar[Any]
    explanation: ClassVar[Any]
    done: ClassVar[Any]
    # Said beside the button that confirms it.
    last_word: Any = _("You can revert it from the audit log.")
    # Said instead, and at the top, where the log will offer no revert.
    final_word: Any = _("This cannot be reverted.")
    # Said above the fields, where this row needs a word.
    advice: Any = ""
    reason_help: ClassVar[Any] = _("It goes in the audit log.")

    # The fields of its audit entry that a preview cannot know yet.
    not_previewed: ClassVar[Sequence[str]] = ()

    preview: previews.Preview[Outcome] | None = None
    is_shown_again = False
    was_saved_before = False
    # What others did to the row after the form was opened.
    meanwhile: Sequence[Described] = ()

    reason = forms.CharField(
        label=_("Reason"),
        max_length=audit.LONGEST_REASON,
        widget=forms.Textarea({"rows": 2}),
    )
    revision = forms.IntegerField(widget=forms.HiddenInput, min_value=0)
    latest_entry = forms.IntegerField(widget=forms.HiddenInput, min_value=0, required=False)

    def __init__(self, request: HttpRequest, row: Row, league: League) -> None:
        super().__init__(posted(request))
        self.row, self.league, self.actor = row, league, actor(request)
        self.asked = request.GET
        self.fields["reason"].help_text = self.reason_help
        self.initial["revision"] = self.current_revision()
        self.initial["latest_entry"] = self.history().aggregate(pk=Max("pk", default=0))["pk"]
        self.prepare()
        self.fields["reason"] = self.fields.pop("reason")
        self.main_fields = list(self.fields)

    @classmethod
    def applies_to(cls, row: Row) -> bool:
        """Whether to offer it. The service has the last word."""
        return True

    def obstacle(self) -> str:
        """Why the form is of no use now, as when Back leads to it after it has been confirmed."""
        return "" if self.applies_to(self.row) else str(_("This is done, or no longer possible."))

    def is_final(self) -> bool:
        return bool(self.preview and self.preview.outcome.asked_for.obstacle)

    def warnings(self) -> list[str]:
        """What a preview says before all else."""
        return [str(self.final_word)] if self.is_final() else []

    def history(self) -> QuerySet[AuditEntry]:
        """The changes that can overtake this one."""
        return entries_about(self.row)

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
        ticket = self.data.get("previewed", "")
        try:
            # First, since what was saved may have made the form's values invalid.
            previews.require_unused(self.league, ticket)
            if not self.is_valid() or "edit" in self.data:
                return None
            if ticket:
                with suppress(previews.OutOfDate):
                    return previews.confirm(self.league, self.run, ticket, Outcome.gist).row
                self.is_shown_again = True
            self.preview = previews.preview(self.league, self.run, Outcome.gist)
        except previews.AlreadyConfirmed:
            self.was_saved_before = True
            return self.row
        except Refusal as refusal:
            self.add_error(None, refusal.message)
            if refusal.code in OVERTAKEN:
                self._show_what_overtook()
        # The service may have changed this copy before it was rolled back.
        self.row.refresh_from_db()
        return None

    def run(self) -> Outcome:
        values = {name: v for name, v in self.cleaned_data.items() if name != "latest_entry"}
        with audit.collecting() as logged:
            row = self.apply(actor=self.actor, **values)
        # Read back, so that the values are as the log will have them.
        stored = AuditEntry.objects.filter(pk__in=[entry.pk for entry in logged]).order_by("pk")
        asked_for, *side_effects = describe(stored, most=MOST_DEALS, without=self.not_previewed)
        return Outcome(row, asked_for, side_effects)

    def _show_what_overtook(self) -> None:
        """The page then shows the other change, so sending it again is a knowing choice."""
        if (seen := self.cleaned_data["latest_entry"]) is not None:
            self.meanwhile = describe(self.history().filter(pk__gt=seen)[:MOST_CHANGES_MEANWHILE])
        now = {name: self.initial[name] for name in ("revision", "latest_entry")}
        self.data = {**dict(self.data.items()), **now}
