"""Taking an import back."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.core.web.guards import actor, organized_league
from league.core.web.refusals import refusal_as_message
from league.spreadsheets.importing import undo_import


@login_required
@require_POST
def undo(request: HttpRequest, league_slug: str, pk: int) -> HttpResponse:
    batch = get_object_or_404(organized_league(request, league_slug).imports, pk=pk)
    with refusal_as_message(request):
        undo_import(batch, actor=actor(request))
        messages.success(request, _("The import is undone. The file can be imported again."))
    return redirect("league-import", league_slug)
