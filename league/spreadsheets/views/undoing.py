"""Taking an import back, after saying what will be lost."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from league.core.refusals import Refusal
from league.core.web.guards import actor, organized_league
from league.spreadsheets.importing.undo import foresee_undo, undo_import


@login_required
@never_cache
def undo(request: HttpRequest, league_slug: str, pk: int) -> HttpResponse:
    league = organized_league(request, league_slug)
    batch = get_object_or_404(league.imports, pk=pk)
    context: dict[str, Any] = {"league": league, "batch": batch}
    try:
        if request.method == "POST":
            undo_import(batch, actor=actor(request), seen=request.POST.get("seen", ""))
            messages.success(request, _("The import is undone. The file can be imported again."))
            return redirect("league-import", league_slug)
        context["lost"], context["kept"] = foresee_undo(batch)
    except Refusal as refusal:
        if refusal.code == "already_undone":
            messages.info(request, refusal.message)
            return redirect("league-import", league_slug)
        if refusal.code == "import_changed":
            messages.warning(request, refusal.message)
            return redirect("import-undo", league_slug, pk)
        context["obstacle"] = refusal.message
    return render(request, "league/spreadsheets/undo_question.html", context)
