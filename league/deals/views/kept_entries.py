"""Accepting, adding or dismissing an entry that was kept for the organizer."""

from django.contrib import messages
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.core.web.guards import actor
from league.core.web.night_actions import night_action
from league.deals.services.kept_entries import decide_submission
from league.models import Night, Submission


@night_action
def decide(request: HttpRequest, night: Night, entry_id: int, decision: str) -> None:
    entry = get_object_or_404(Submission, table__round__night=night, pk=entry_id)
    decide_submission(entry, decision, actor=actor(request), stored_seen=request.POST.get("stored"))
    if decision == Submission.Decision.DISMISSED or entry.deal is None:
        messages.success(request, _("The entry is dismissed."))
    else:
        said = _("The entry is now deal %(number)d of %(table)s.")
        messages.success(request, said % {"number": entry.deal.number, "table": entry.table})
