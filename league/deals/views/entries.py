"""Where a phone's outbox delivers its deals."""

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.core.access import remember_link
from league.core.refusals import Refusal
from league.core.web.guards import actor
from league.deals.forms.score_sheet import EntryForm
from league.deals.services import recording
from league.deals.views.sheet_actions import checked, scored_table
from league.deals.wording import what_became_of
from league.models import Night, Submission, Table, TableLink

Outcome = Submission.Outcome


@require_POST
def receive(request: HttpRequest, league_slug: str, table_id: int) -> JsonResponse:
    """`settled` is false when someone at the table should read the message."""
    _admit_by_link(request)
    table = scored_table(request, league_slug, table_id)
    try:
        sent = checked(EntryForm(request.POST)).cleaned_data
        if sent.pop("undone"):
            settled, message = True, _take_back(request, table, sent["key"], sent["number"])
        else:
            entry = recording.submit_deal(table, actor=actor(request), **sent)
            settled, message = entry.succeeded, what_became_of(entry)
    except Refusal as refusal:
        message = _("Not saved. %(cause)s") % {"cause": refusal.message}
        return JsonResponse({"settled": False, "message": message}, status=422)
    version = Night.objects.values_list("version", flat=True).get(pk=table.night.pk)
    return JsonResponse({"settled": settled, "message": message, "version": version})


def _admit_by_link(request: HttpRequest) -> None:
    """An entry carries its table's link, since it may outlive the session that it was made in."""
    token = request.POST.get("link", "").replace("\0", "")
    if link := TableLink.objects.filter(token=token).first():
        remember_link(request.session, link)


def _take_back(request: HttpRequest, table: Table, key: str, number: int) -> str:
    """The phone undid an entry without knowing whether it had arrived."""
    entry = table.submissions.filter(key=key, outcome=Outcome.RECORDED).first()
    if entry and entry.deal:
        recording.undo_deal(entry.deal, actor=actor(request))
    return _("Deal %(number)d undone.") % {"number": number}
